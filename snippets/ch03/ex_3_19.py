"""Exercise 3.19: the Gaussian integral over the weights, and the log evidence."""

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(319)
N, M, alpha, beta = 7, 3, 1.9, 0.45
Phi, t = rng.normal(0.3, 0.9, (N, M)), rng.normal(0.5, 1.4, N)
A = alpha * np.eye(M) + beta * Phi.T @ Phi  # (3.81)
m_N = beta * np.linalg.solve(A, Phi.T @ t)  # (3.84)
det_A = np.linalg.det(A)


def E(w: Array) -> Array:
    misfit, length = np.sum((t - w @ Phi.T) ** 2, axis=-1), np.sum(w**2, axis=-1)
    return np.asarray(beta / 2 * misfit + alpha / 2 * length)  # (3.79)


def claimed_integral() -> float:
    return float(np.exp(-E(m_N)) * (2 * np.pi) ** (M / 2) * det_A ** (-1 / 2))


def claimed_log_evidence() -> float:
    precisions = M / 2 * np.log(alpha) + N / 2 * np.log(beta)
    return float(precisions - E(m_N) - np.log(det_A) / 2 - N / 2 * np.log(2 * np.pi))


side = np.arange(-4.8, 4.9, 0.3)
area = np.exp(-E(np.stack(np.meshgrid(*[side] * M), axis=-1))).sum() * 0.3**M
log_density = multivariate_normal(cov=np.eye(N) / beta + Phi @ Phi.T / alpha).logpdf(t)
route = "the Gaussian density of the targets"

agree(r"$\int e^{-E(\mathbf{w})}\,\mathrm{d}\mathbf{w}$", claimed_integral(), area, "quadrature")
agree(r"$\ln p(\st|\alpha,\beta)$", claimed_log_evidence(), log_density, route)

wrong_count = claimed_log_evidence() + (N - M) / 2 * np.log(2 * np.pi)
disagree(r"a slip: $|\mathbf{A}|^{+1/2}$", claimed_integral() * det_A, area, "quadrature")
disagree(r"a slip: $-\frac M2\ln2\pi$", wrong_count, log_density, route)
