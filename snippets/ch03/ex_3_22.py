"""Exercise 3.22: the noise precision that maximises the evidence."""

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.stats import multivariate_normal

from labkit import agree, derivative, disagree
from prml.arrays import Array
from prml.regression import least_squares

rng = np.random.default_rng(322)
N, M, alpha = 10, 4, 0.45
Phi = rng.normal(0.2, 1.0, (N, M)) * [1.3, 0.8, 0.3, 0.1]
t = Phi @ rng.normal(0, 1.6, M) + rng.normal(0, 0.6, N)


def log_evidence(beta: float) -> float:
    return float(multivariate_normal(cov=np.eye(N) / beta + Phi @ Phi.T / alpha).logpdf(t))


def m_N(beta: float) -> Array:
    return least_squares(Phi, t, alpha / beta)  # (3.84)


def R(beta: float) -> float:
    return float(np.sum((t - Phi @ m_N(beta)) ** 2))


def gamma(beta: float) -> float:
    lam = np.linalg.eigvalsh(beta * Phi.T @ Phi)  # (3.87)
    return float(np.sum(lam / (alpha + lam)))  # (3.91)


def least_error(beta: float) -> float:
    return beta / 2 * R(beta) + alpha / 2 * float(m_N(beta) @ m_N(beta))  # (3.82)


def log_det_A(beta: float) -> float:
    return float(np.linalg.slogdet(alpha * np.eye(M) + beta * Phi.T @ Phi)[1])


def claimed_slopes(beta: float) -> list[float]:
    """Of E(m_N), of ln |A| and of the log evidence."""
    total = N / (2 * beta) - R(beta) / 2 - gamma(beta) / (2 * beta)
    return [R(beta) / 2, gamma(beta) / beta, total]


def claimed_variance(beta: float) -> float:
    return R(beta) / (N - gamma(beta))


names = [r"E(\mathbf{m}_N)", r"\ln|\mathbf{A}|", r"\ln p"]
functions = [least_error, log_det_A, log_evidence]
for name, f, slope in zip(names, functions, claimed_slopes(0.8), strict=True):
    agree(rf"$\partial {name}/\partial\beta$", slope, derivative(f, 0.8), "finite differences")

best = float(np.exp(minimize_scalar(lambda u: -log_evidence(np.exp(u))).x))
agree(r"$R/(N-\gamma)$", claimed_variance(best), 1 / best, "numerical optimisation")
disagree("a slip: $R/N$", R(best) / N, 1 / best, "numerical optimisation")
