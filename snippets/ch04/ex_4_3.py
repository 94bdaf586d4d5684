"""Exercise 4.3: least squares inherits several linear constraints at once."""

import numpy as np
from scipy.linalg import null_space
from scipy.optimize import least_squares

from labkit import agree, exceeds
from prml.arrays import Array

rng = np.random.default_rng(43)
N, D, K, Q = 11, 3, 5, 2
A, b = rng.normal(size=(K, Q)), np.array([1.4, -0.6])
one_solution = np.linalg.lstsq(A.T, -b)[0]
T = one_solution + rng.normal(size=(N, K - Q)) @ null_space(A.T).T  # A^T t_n + b = 0
X = np.c_[np.ones(N), rng.normal(0.3, 1.4, (N, D))]
x = np.r_[1, rng.normal(0, 9, D)]


def claimed_combinations() -> Array:
    return -np.outer(np.eye(D + 1)[0], b)


def claimed_A_times_y() -> Array:
    return -b


def residuals(W: Array) -> Array:
    return np.ravel(X @ W.reshape(-1, K) - T)


best = least_squares(residuals, np.zeros((D + 1) * K), "3-point")
W, route = best.x.reshape(-1, K), "numerical optimisation"
agree(r"$\widetilde{\mathbf{W}}\mathbf{A}$", claimed_combinations(), W @ A, route)
agree(r"$\mathbf{A}^\mathrm{T}\mathbf{y}$", claimed_A_times_y(), A.T @ W.T @ x, route)
exceeds("an output beyond every target", W.T @ x, T.max(axis=0), route)
