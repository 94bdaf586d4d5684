"""Exercise 6.9: kernels on two groups of variables that share one of them."""

import numpy as np

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(69)
X = rng.normal(0.3, 1.2, (7, 3))
X_a, X_b = X[:, [0, 1]], X[:, [1, 2]]
K_a, K_b = (X_a @ X_a.T) ** 2, X_b @ X_b.T
Phi = np.column_stack([X[:, 0] ** 2, np.sqrt(2) * X[:, 0] * X[:, 1], X[:, 1] ** 2])  # (6.12)
Psi = X_b


def claimed_sum(n: int, m: int) -> float:
    return float(np.concatenate([Phi[n], Psi[n]]) @ np.concatenate([Phi[m], Psi[m]]))


def claimed_product(n: int, m: int) -> float:
    return float(np.sum(np.outer(Phi[n], Psi[n]) * np.outer(Phi[m], Psi[m])))


points = range(len(X))
sums: Array = np.array([[claimed_sum(n, m) for m in points] for n in points])
products: Array = np.array([[claimed_product(n, m) for m in points] for n in points])
agree("$k_a+k_b$", sums, K_a + K_b, "direct evaluation")
agree("$k_ak_b$", products, K_a * K_b, "direct evaluation")
