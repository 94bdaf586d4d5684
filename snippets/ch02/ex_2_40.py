"""Exercise 2.40: the posterior over the mean of a multivariate Gaussian."""

import numpy as np
from numpy.linalg import inv
from scipy.stats import multivariate_normal

from labkit import agree, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(240)
N, D = 5, 2
mu_0, Sigma_0 = rng.normal(size=D), random_covariance(D, rng)
Sigma = 3 * random_covariance(D, rng)
X = rng.multivariate_normal([1.9, -1.4], Sigma, N)
mu_ML = X.mean(axis=0)


def claimed_covariance() -> Array:
    return np.asarray(inv(inv(Sigma_0) + N * inv(Sigma)))


def claimed_mean() -> Array:
    return np.asarray(claimed_covariance() @ (inv(Sigma_0) @ mu_0 + N * inv(Sigma) @ mu_ML))


def claimed_mean_as_correction() -> Array:
    return np.asarray(mu_0 + Sigma_0 @ inv(Sigma_0 + Sigma / N) @ (mu_ML - mu_0))


axis = np.linspace(-10, 10, 161)
grid = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, D)
weights = multivariate_normal(mu_0, Sigma_0).pdf(grid)
for x in X:
    weights *= multivariate_normal(np.zeros(D), Sigma).pdf(x - grid)
mean, covariance = (
    np.average(grid, axis=0, weights=weights),
    np.cov(grid.T, aweights=weights, ddof=0),
)

agree(r"$\boldsymbol{\Sigma}_N$", claimed_covariance(), covariance, "quadrature")
agree(r"$\boldsymbol{\mu}_N$", claimed_mean(), mean, "quadrature")
agree("the mean as a correction", claimed_mean_as_correction(), mean, "quadrature")

slip = inv(N * Sigma_0 + Sigma) @ (Sigma @ mu_0 + N * Sigma_0 @ mu_ML)
disagree("a slip: factors in the wrong order", slip, mean, "quadrature")
