"""Exercise 6.7: features for the sum and the product of two kernels."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(67)
X = rng.normal(0.3, 1.2, (7, 2))
x1, x2 = X.T
Phi = np.column_stack([x1**2, np.sqrt(2) * x1 * x2, x2**2])  # (6.12)
Psi = np.column_stack([np.cos(x1), np.sin(x1)])
K1, K2 = (X @ X.T) ** 2, np.cos(x1[:, None] - x1)


def claimed_sum_features() -> Array:
    return np.hstack([Phi, Psi])


def claimed_product_features() -> Array:
    return np.column_stack([phi_i * psi_j for phi_i in Phi.T for psi_j in Psi.T])


joined, paired = claimed_sum_features(), claimed_product_features()
agree("$k_1+k_2$", joined @ joined.T, K1 + K2, "direct evaluation")
agree("$k_1k_2$", paired @ paired.T, K1 * K2, "direct evaluation")
disagree("a slip: the matrix product", K1 @ K2, K1 * K2, "direct evaluation")
