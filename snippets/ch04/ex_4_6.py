"""Exercise 4.6: the least-squares condition (4.33) in terms of S_W and S_B."""

import numpy as np
from scipy.optimize import least_squares

from labkit import agree, gradient
from prml.arrays import Array

rng = np.random.default_rng(46)
N1, N2, N = 7, 12, 19
X1 = rng.normal(size=(N1, 3)) @ rng.normal(size=(3, 3)) + [1.5, -0.4, 2.2]
X2 = rng.normal(size=(N2, 3)) @ rng.normal(size=(3, 3)) + [-0.9, 1.1, 0.6]
X, t = np.vstack([X1, X2]), np.repeat([N / N1, -N / N2], [N1, N2])
m1, m2, m = X1.mean(axis=0), X2.mean(axis=0), X.mean(axis=0)
S_W = (X1 - m1).T @ (X1 - m1) + (X2 - m2).T @ (X2 - m2)  # (4.28)
S_B = np.outer(m2 - m1, m2 - m1)  # (4.27)


def claimed_system() -> tuple[Array, Array]:
    return S_W + N1 * N2 / N * S_B, N * (m1 - m2)


def claimed_solution() -> Array:
    v = np.linalg.solve(S_W, m1 - m2)
    return np.asarray(N / (1 + N1 * N2 / N * (m1 - m2) @ v) * v)


def residuals(weights: Array) -> Array:
    return np.asarray(X @ weights[1:] + weights[0] - t)


matrix, right = claimed_system()
w = rng.normal(size=3)
w0 = -w @ m  # (4.34)
slope = gradient(lambda v: np.sum((X @ v + w0 - t) ** 2) / 2, w)  # of (4.31)
best = least_squares(residuals, np.zeros(4), jac="3-point").x[1:]

agree(r"$\nabla_\mathbf{w}E$", matrix @ w - right, slope, "finite differences")
agree("solution of the system", np.linalg.solve(matrix, right), best, "numerical optimisation")
agree("closed form in the comment", claimed_solution(), best, "numerical optimisation")
