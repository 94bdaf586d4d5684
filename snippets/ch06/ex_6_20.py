"""Exercise 6.20: the predictive mean and variance, against slicing the joint density."""

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree, disagree
from prml.arrays import Array
from prml.gaussian_process import standard_kernel

rng = np.random.default_rng(20)
N, beta = 5, 3.7
X, t = rng.normal(size=(N + 1, 2)), rng.normal(0.4, 1.3, N)
K = standard_kernel([1.6, 0.7, 0.3, 0.2])(X, X)


def claimed_moments() -> tuple[float, float]:
    C_N, k, c = K[:N, :N] + np.eye(N) / beta, K[:N, N], K[N, N] + 1 / beta
    return float(k @ np.linalg.solve(C_N, t)), c - k @ np.linalg.solve(C_N, k)


def slice_of_joint(grid: Array) -> Array:
    joint = multivariate_normal(cov=K + np.eye(N + 1) / beta)  # (6.64)
    height = joint.pdf(np.column_stack([np.tile(t, (len(grid), 1)), grid]))
    return np.asarray(height / height.sum())


grid = np.linspace(-15, 15, 3001)
p = slice_of_joint(grid)
mean = p @ grid
variance = p @ (grid - mean) ** 2
m, sigma2 = claimed_moments()
agree("$m$", m, mean, "quadrature")
agree(r"$\sigma^2$", sigma2, variance, "quadrature")
disagree("a slip: no noise in $c$", sigma2 - 1 / beta, variance, "quadrature")
