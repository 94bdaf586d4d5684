"""Exercise 6.5: features for a rescaled kernel."""

import numpy as np

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(65)
X, c = rng.normal(0.3, 1.2, (7, 2)), 2.7
x1, x2 = X.T
Phi = np.column_stack([x1**2, np.sqrt(2) * x1 * x2, x2**2])  # (6.12)
f = np.sin(3 * x1) - 0.4 * x2  # takes both signs


def claimed_scaled() -> Array:
    return np.asarray(np.sqrt(c) * Phi)


def claimed_modulated() -> Array:
    return np.asarray(f[:, None] * Phi)


K1 = (X @ X.T) ** 2
scaled, modulated = claimed_scaled(), claimed_modulated()
agree("$ck_1$", scaled @ scaled.T, c * K1, "direct evaluation")
agree("$fk_1f$", modulated @ modulated.T, np.outer(f, f) * K1, "direct evaluation")
