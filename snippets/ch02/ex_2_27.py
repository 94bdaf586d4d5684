"""Exercise 2.27: mean and covariance of a sum of independent random vectors."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(227)
D = 3
X, Z = rng.normal(0.6, 1.3, (5, D)), rng.exponential(1.7, (4, D))  # the values x and z can take
Y = (X[:, None] + Z).reshape(-1, D)  # x + z, for every pair


def moments(values: Array, p: Array) -> tuple[Array, Array]:
    mean = p @ values
    return mean, (p * (values - mean).T) @ (values - mean)


def claimed_moments(p_x: Array, p_z: Array) -> tuple[Array, Array]:
    (mean_x, cov_x), (mean_z, cov_z) = moments(X, p_x), moments(Z, p_z)
    return mean_x + mean_z, cov_x + cov_z


dependent = rng.dirichlet(np.full(len(Y), 0.5)).reshape(len(X), len(Z))
p_x, p_z = dependent.sum(axis=1), dependent.sum(axis=0)
mean, covariance = claimed_moments(p_x, p_z)

mean_y, cov_y = moments(Y, np.outer(p_x, p_z).ravel())
agree(r"$\mathbb{E}[\mathbf{y}]$", mean, mean_y, "enumeration")
agree(r"$\operatorname{cov}[\mathbf{y}]$", covariance, cov_y, "enumeration")

mean_y, cov_y = moments(Y, dependent.ravel())
agree("mean, without independence", mean, mean_y, "enumeration")
disagree("covariance, without independence", covariance, cov_y, "enumeration")
