"""Exercise 6.23: vector targets, against conditioning one Gaussian over every number."""

import numpy as np

from labkit import agree, random_covariance
from prml.arrays import Array
from prml.gaussian import Gaussian, conditional
from prml.gaussian_process import standard_kernel

rng = np.random.default_rng(23)
N, D, beta = 5, 3, 3.7
X, T = rng.normal(size=(N + 1, 2)), rng.normal(0.4, 1.3, (N, D))
C = standard_kernel([1.6, 0.7, 0.3, 0.2])(X, X) + np.eye(N + 1) / beta


def claimed_prediction(B: Array) -> tuple[Array, Array]:
    C_N, k, c = C[:N, :N], C[:N, N], C[N, N]
    return T.T @ np.linalg.solve(C_N, k), (c - k @ np.linalg.solve(C_N, k)) * B


def brute_force(B: Array) -> Gaussian:
    pairs = list(np.ndindex(N + 1, D))
    joint = [[C[n, m] * B[i, j] for m, j in pairs] for n, i in pairs]
    return conditional(np.zeros(len(pairs)), joint, range(N * D), T.ravel())


for name, B in ("I", np.eye(D)), ("B", random_covariance(D, rng)):
    (m, S), reference = claimed_prediction(B), brute_force(B)
    agree(rf"$\mathbf{{m}}\ (\mathbf{{{name}}})$", m, reference.mu, "direct evaluation")
    agree(rf"$\sigma^2\mathbf{{{name}}}$", S, reference.Sigma, "direct evaluation")
