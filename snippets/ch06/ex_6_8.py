"""Exercise 6.8: features for a kernel on transformed inputs, and for a bilinear form."""

import numpy as np

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(68)
X, B = rng.normal(0.3, 1.2, (7, 4)), rng.normal(size=(4, 3))
A = B @ B.T  # of rank 3, so only semidefinite


def phi(X: Array) -> Array:
    return np.column_stack([np.tanh(X[:, 0] - X[:, 1]), X[:, 2] * X[:, 3]])


def psi(Z: Array) -> Array:
    """The features (6.12) of k_3(z, z') = (z^T z')^2."""
    z1, z2 = Z.T
    return np.column_stack([z1**2, np.sqrt(2) * z1 * z2, z2**2])


def claimed_composed() -> Array:
    return psi(phi(X))


def claimed_bilinear(lam: Array, U: Array) -> Array:
    return np.asarray(np.sqrt(lam) * (X @ U))


lam, U = np.linalg.eigh(A)
composed = claimed_composed()
bilinear = claimed_bilinear(lam.clip(min=0), U)  # rounding can push a zero below zero
agree("$k_3$", composed @ composed.T, (phi(X) @ phi(X).T) ** 2, "direct evaluation")
agree(
    r"$\mathbf{x}^\mathrm{T}\mathbf{Ax}'$", bilinear @ bilinear.T, X @ A @ X.T, "direct evaluation"
)
