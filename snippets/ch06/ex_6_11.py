"""Exercise 6.11: the monomial features of the Gaussian kernel."""

from itertools import product

import numpy as np
from scipy.special import factorial

from labkit import agree, exactly
from prml.arrays import Array
from prml.kernels import gaussian

rng = np.random.default_rng(611)
N, D, sigma = 7, 3, 1.3
X = rng.normal(0.2, 0.8, (N, D))


def claimed_feature(m: Array) -> Array:
    envelope = np.exp(-np.sum(X**2, axis=1) / (2 * sigma**2))
    return np.asarray(envelope * np.prod(X**m / (sigma**m * np.sqrt(factorial(m))), axis=1))


def claimed_rank() -> int:
    return N


Phi = np.column_stack([claimed_feature(np.array(m)) for m in product(range(16), repeat=D)])
K = gaussian(sigma)(X, X)
agree("$k$", Phi @ Phi.T, K, "direct evaluation")
exactly(r"$\operatorname{rank}\mathbf{K}$", claimed_rank(), np.linalg.matrix_rank(K), "eigenvalues")
