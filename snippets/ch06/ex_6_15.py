"""Exercise 6.15: the Cauchy-Schwarz inequality for kernels."""

from itertools import combinations

import numpy as np

from labkit import agree, at_most, exceeds
from prml.arrays import Array
from prml.kernels import added, gaussian, linear, polynomial

X = np.random.default_rng(615).normal(0.3, 1.2, (12, 1))


def claimed_sides(K: Array) -> tuple[Array, Array]:
    """The two sides of (6.96), for a stack of 2 x 2 Gram matrices."""
    return K[:, 0, 1] ** 2, K[:, 0, 0] * K[:, 1, 1]


def pairs(K: Array) -> Array:
    return np.array([K[np.ix_(pair, pair)] for pair in combinations(range(len(K)), 2)])


grams = pairs(added(gaussian(0.7), polynomial(3, c=0.4))(X, X))
left, right = claimed_sides(grams)
agree(r"$\lambda_1\lambda_2$", right - left, np.linalg.eigvalsh(grams).prod(axis=1), "eigenvalues")
at_most("the inequality", left, right, "direct evaluation")
agree("equality with one feature", *claimed_sides(pairs(linear()(X, X))), "direct evaluation")
exceeds(r"$\tanh(xx'+1)$", *claimed_sides(pairs(np.tanh(X @ X.T + 1))), "direct evaluation")
