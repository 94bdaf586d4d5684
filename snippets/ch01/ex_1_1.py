"""Exercise 1.1: the linear system for the least-squares polynomial."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, gradient
from prml.arrays import Array

rng = np.random.default_rng(11)
N, M = 7, 3
x, t = rng.uniform(-1.1, 1.6, N), rng.normal(0.4, 1.3, N)


def error(w: Array) -> float:
    y = np.polynomial.polynomial.polyval(x, w)  # (1.1)
    return float(np.sum((y - t) ** 2) / 2)  # (1.2)


def claimed_system() -> tuple[Array, Array]:
    powers = range(M + 1)
    A = np.array([[np.sum(x ** (i + j)) for j in powers] for i in powers])
    T = np.array([np.sum(x**i * t) for i in powers])
    return A, T  # (1.123)


def claimed_rise(v: Array) -> float:
    return float(np.sum(sum(v[j] * x**j for j in range(M + 1)) ** 2) / 2)


A, T = claimed_system()
w_star = np.linalg.solve(A, T)  # (1.122)
v = rng.normal(size=M + 1)
best = minimize(error, v, jac="3-point", tol=1e-9).x

agree(r"$\partial E/\partial w_i$", A @ v - T, gradient(error, v), "finite differences")
agree(r"$\mathbf{w}^\star$", w_star, best, "numerical optimisation")
agree(
    r"$E(\mathbf{w}^\star+\mathbf{v})-E(\mathbf{w}^\star)$",
    claimed_rise(v),
    error(best + v) - error(best),
    "direct evaluation",
)
