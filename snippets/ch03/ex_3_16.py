"""Exercise 3.16: the evidence as the marginal of a linear-Gaussian model."""

import numpy as np
from scipy.stats import multivariate_normal, norm

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(316)
N, M, alpha, beta = 5, 3, 1.7, 0.6
Phi, t = rng.normal(0.3, 0.9, (N, M)), rng.normal(0.5, 1.4, N)
A = alpha * np.eye(M) + beta * Phi.T @ Phi  # (3.81)
m_N = beta * np.linalg.solve(A, Phi.T @ t)  # (3.84)
E = float(beta / 2 * np.sum((t - Phi @ m_N) ** 2) + alpha / 2 * m_N @ m_N)  # (3.82)
log_det_A = float(np.linalg.slogdet(A)[1])


def claimed_covariance() -> Array:
    return np.eye(N) / beta + Phi @ Phi.T / alpha


def claimed_determinant() -> float:
    return float(beta**-N * alpha**-M * np.linalg.det(A))


def claimed_quadratic_form() -> float:
    return 2 * E


def claimed_log_evidence() -> float:
    precisions = M / 2 * np.log(alpha) + N / 2 * np.log(beta)
    return float(precisions - E - log_det_A / 2 - N / 2 * np.log(2 * np.pi))


side = np.arange(-4.8, 4.9, 0.3)
w = np.stack(np.meshgrid(*[side] * M), axis=-1).reshape(-1, M)
likelihood = norm.pdf(t, w @ Phi.T, beta**-0.5).prod(axis=1)  # (3.10)
prior = norm.pdf(w, 0, alpha**-0.5).prod(axis=1)  # (3.52)
log_evidence = np.log(likelihood @ prior * 0.3**M)  # (3.77)

C, direct = claimed_covariance(), "direct evaluation"
log_density = multivariate_normal(cov=C).logpdf(t)
agree(r"$\ln\mathcal{N}(\st|\mathbf{0},\mathbf{C})$", log_density, log_evidence, "quadrature")
agree(r"$|\mathbf{C}|$", claimed_determinant(), np.linalg.det(C), direct)
agree(r"$\st^\T\mathbf{C}^{-1}\st$", claimed_quadratic_form(), t @ np.linalg.solve(C, t), direct)
agree(r"$\ln p(\st|\alpha,\beta)$", claimed_log_evidence(), log_evidence, "quadrature")

wrong_sign = claimed_log_evidence() + log_det_A
wrong_count = claimed_log_evidence() + (N - M) / 2 * np.log(2 * np.pi)
disagree(r"a slip: $+\frac12\ln|\mathbf{A}|$", wrong_sign, log_evidence, "quadrature")
disagree(r"a slip: $-\frac M2\ln2\pi$", wrong_count, log_evidence, "quadrature")
