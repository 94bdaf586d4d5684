"""Exercise 6.3: nearest neighbours from kernel values alone."""

import numpy as np
from scipy.spatial.distance import cdist

from labkit import agree, disagree, exactly
from prml.arrays import Array
from prml.kernels import Kernel, gaussian, polynomial

rng = np.random.default_rng(63)
X, train = rng.normal(0.3, 1.2, (40, 2)), rng.normal(0.2, 1.1, (9, 2))


def claimed_distances(k: Kernel) -> Array:
    return np.diag(k(X, X))[:, None] + np.diag(k(train, train)) - 2 * k(X, train)


def claimed_neighbours(k: Kernel) -> list[int]:
    return list(map(int, (np.diag(k(train, train)) - 2 * k(X, train)).argmin(axis=1)))


def phi(X: Array) -> Array:
    """The features (6.12) of the quadratic kernel."""
    x1, x2 = X.T
    return np.column_stack([x1**2, np.sqrt(2) * x1 * x2, x2**2])


k = polynomial(2, c=0)
squared = cdist(phi(X), phi(train), "sqeuclidean")
nearest, euclidean = squared.argmin(axis=1), cdist(X, train).argmin(axis=1)
agree("$d^2$", claimed_distances(k), squared, "explicit features")
exactly("quadratic kernel", claimed_neighbours(k), nearest.tolist(), "explicit features")
exactly("Gaussian kernel", claimed_neighbours(gaussian(0.8)), euclidean.tolist(), "input distances")
disagree(
    "a slip: the largest kernel value", k(X, train).argmax(axis=1), nearest, "explicit features"
)
