"""Exercise 3.20: the evidence is stationary in alpha where alpha = gamma / |m_N|^2."""

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.stats import multivariate_normal

from labkit import agree, derivative
from prml.arrays import Array
from prml.regression import least_squares

rng = np.random.default_rng(320)
N, M, beta = 9, 4, 2.6
Phi = rng.normal(0.2, 1.0, (N, M)) * [1.3, 0.8, 0.3, 0.1]
t = Phi @ rng.normal(0, 1.6, M) + rng.normal(0, 0.6, N)
lam = np.linalg.eigvalsh(beta * Phi.T @ Phi)  # (3.87)


def log_evidence(alpha: float, Phi: Array = Phi) -> float:
    return float(multivariate_normal(cov=np.eye(N) / beta + Phi @ Phi.T / alpha).logpdf(t))


def best_alpha(Phi: Array) -> float:
    return float(np.exp(minimize_scalar(lambda u: -log_evidence(np.exp(u), Phi)).x))


def m_N(alpha: float) -> Array:
    return least_squares(Phi, t, alpha / beta)  # (3.84)


def least_error(alpha: float) -> float:
    m = m_N(alpha)
    return float(beta / 2 * np.sum((t - Phi @ m) ** 2) + alpha / 2 * m @ m)  # (3.82)


def claimed_slopes(alpha: float) -> list[float]:
    """Of E(m_N), of ln |A| and of the log evidence."""
    error, log_det = float(m_N(alpha) @ m_N(alpha)) / 2, float(np.sum(1 / (alpha + lam)))
    return [error, log_det, M / (2 * alpha) - error - log_det / 2]


def claimed_alpha(alpha: float) -> float:
    gamma = np.sum(lam / (alpha + lam))
    return float(gamma / (m_N(alpha) @ m_N(alpha)))


def claimed_alpha_for_one_weight(phi: Array) -> float:
    lam, w_ML = beta * phi @ phi, phi @ t / (phi @ phi)
    return float(lam / (lam * w_ML**2 - 1))


def log_det_A(alpha: float) -> float:
    return float(np.linalg.slogdet(alpha * np.eye(M) + beta * Phi.T @ Phi)[1])


names = [r"E(\mathbf{m}_N)", r"\ln|\mathbf{A}|", r"\ln p"]
functions = [least_error, log_det_A, lambda alpha: log_evidence(alpha)]
for name, f, slope in zip(names, functions, claimed_slopes(1.7), strict=True):
    agree(rf"$\partial {name}/\partial\alpha$", slope, derivative(f, 1.7), "finite differences")

best, route = best_alpha(Phi), "numerical optimisation"
agree(r"$\gamma/\mathbf{m}_N^\T\mathbf{m}_N$", claimed_alpha(best), best, route)
agree(r"$\alpha\ (M=1)$", claimed_alpha_for_one_weight(Phi[:, 0]), best_alpha(Phi[:, :1]), route)
