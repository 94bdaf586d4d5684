"""Exercise 6.4: positive eigenvalues do not need positive entries."""

import numpy as np

from labkit import agree
from prml.arrays import Array


def claimed_matrix() -> Array:
    return np.array([[2.0, -1.0], [-1.0, 2.0]])


def claimed_eigenvalues() -> list[float]:
    return [1, 3]


def claimed_features() -> Array:
    return np.array([[1.0, -1.0, 0.0], [0.0, 1.0, -1.0]])


A, Phi = claimed_matrix(), claimed_features()
agree(r"$\lambda_1,\lambda_2$", claimed_eigenvalues(), np.linalg.eigvalsh(A), "eigenvalues")
agree(r"$\mathbf{A}$", A, Phi @ Phi.T, "inner products")
