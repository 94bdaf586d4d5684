"""The Gaussian kernel, assembled from the linear one by three construction rules."""

import numpy as np

from labkit import agree
from prml import kernels

X, sigma = np.random.default_rng(3).normal(size=(6, 3)), 1.4

k = kernels.scaled(1 / sigma**2, kernels.linear())  # (6.13)
k = kernels.exponentiated(k)  # (6.16)
k = kernels.modulated(lambda Z: np.exp(-(Z**2).sum(axis=1) / (2 * sigma**2)), k)  # (6.14)

agree(r"$\mathbf{K}$", k(X, X), kernels.gaussian(sigma)(X, X), "direct evaluation")
