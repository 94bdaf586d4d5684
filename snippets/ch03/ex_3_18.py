"""Exercise 3.18: completing the square in the regularised error."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, hessian
from prml.arrays import Array

rng = np.random.default_rng(318)
N, M, alpha, beta = 3, 5, 0.6, 2.7  # fewer points than weights, so Phi^T Phi is singular
Phi, t = rng.normal(0.3, 1.1, (N, M)), rng.normal(0.5, 1.4, N)


def error(w: Array) -> float:
    return float(beta / 2 * np.sum((t - Phi @ w) ** 2) + alpha / 2 * w @ w)  # (3.79)


def claimed_pieces() -> tuple[Array, Array, float]:
    A = alpha * np.eye(M) + beta * Phi.T @ Phi
    m_N = beta * np.linalg.solve(A, Phi.T @ t)
    return A, m_N, float(beta / 2 * t @ t - m_N @ A @ m_N / 2)


def claimed_error(w: Array) -> float:
    A, m_N, _ = claimed_pieces()
    return error(m_N) + float((w - m_N) @ A @ (w - m_N)) / 2


points = rng.normal(0, 1.5, (30, M))
best = minimize(error, points[0], jac="3-point", tol=1e-9)
A, m_N, leftover = claimed_pieces()
completed, original = [claimed_error(w) for w in points], [error(w) for w in points]

agree(r"$E(\mathbf{w})$", completed, original, "direct evaluation")
agree(r"$\mathbf{A}$", A, hessian(error, points[0], step=0.1), "finite differences")
agree(r"$\mathbf{m}_N$", m_N, best.x, "numerical optimisation")
agree("the leftover constant", leftover, best.fun, "numerical optimisation")
