"""Exercise 2.33: the posterior of the linear-Gaussian model."""

import numpy as np
from numpy.linalg import inv
from scipy.stats import multivariate_normal

from labkit import agree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(233)
M, D = 3, 2  # fewer measurements than unknowns, so A^T L A is singular
mu, Lambda = rng.normal(size=M), random_covariance(M, rng)
A, b, L = rng.normal(0, 0.6, (D, M)), rng.normal(size=D), random_covariance(D, rng)
y = rng.normal(size=D)


def claimed_covariance() -> Array:
    return np.asarray(inv(Lambda + A.T @ L @ A))  # (2.112)


def claimed_mean() -> Array:
    return np.asarray(claimed_covariance() @ (A.T @ L @ (y - b) + Lambda @ mu))  # (2.111)


axis = np.linspace(-11, 11, 75)
X = np.stack(np.meshgrid(*[axis] * M), axis=-1).reshape(-1, M)
prior = multivariate_normal(mu, inv(Lambda)).pdf(X)  # (2.99)
likelihood = multivariate_normal(np.zeros(D), inv(L)).pdf(y - X @ A.T - b)  # (2.100)
mean = np.average(X, axis=0, weights=prior * likelihood)
covariance = np.cov(X.T, aweights=prior * likelihood, ddof=0)

agree(r"$\mathbb{E}[\mathbf{x}|\mathbf{y}]$", claimed_mean(), mean, "quadrature")
agree(
    r"$\operatorname{cov}[\mathbf{x}|\mathbf{y}]$", claimed_covariance(), covariance, "quadrature"
)
