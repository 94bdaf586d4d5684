"""Exercise 1.2: the linear system for the penalised polynomial fit."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, disagree, gradient, hessian
from prml.arrays import Array

rng = np.random.default_rng(12)
N, M, lam = 7, 3, 0.37
x, t = rng.uniform(-0.6, 1.4, N), rng.normal(0.4, 1.3, N)


def penalised_error(w: Array) -> float:
    y = np.polynomial.polynomial.polyval(x, w)  # (1.1)
    return float(np.sum((y - t) ** 2) / 2 + lam / 2 * (w @ w))  # (1.4)


def claimed_system(lam: float) -> tuple[Array, Array]:
    powers = range(M + 1)
    A = np.array([[np.sum(x ** (i + j)) for j in powers] for i in powers])
    T = np.array([np.sum(x**i * t) for i in powers])
    return A + lam * np.eye(M + 1), T


matrix, T = claimed_system(lam)
w = rng.normal(size=M + 1)
slope, curvature = gradient(penalised_error, w), hessian(penalised_error, w)
best = minimize(penalised_error, w, jac="3-point", tol=1e-9).x

agree(r"$\partial\widetilde E/\partial w_i$", matrix @ w - T, slope, "finite differences")
agree(r"$A_{ij}+\lambda I_{ij}$", matrix, curvature, "finite differences")
agree(r"$\mathbf{w}^\star$", np.linalg.solve(matrix, T), best, "numerical optimisation")

halved = np.linalg.solve(*claimed_system(lam / 2))
disagree(r"a slip: $\lambda/2$ on the diagonal", halved, best, "numerical optimisation")
