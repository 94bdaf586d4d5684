"""Exercise 2.25: condition a Gaussian on one block, with a third block integrated out."""

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(225)
shared = np.array([1.1, -0.8, 0.3, 0.4, -0.5, 1.3])  # ties x_a closely to x_c
mu, Sigma = rng.normal(size=6), random_covariance(6, rng) + np.outer(shared, shared)
a, b = slice(0, 2), slice(2, 5)  # x_c is the last component
x_b = rng.normal(size=3)


def claimed_conditional(x_b: Array) -> tuple[Array, Array]:
    gain = Sigma[a, b] @ np.linalg.inv(Sigma[b, b])
    return mu[a] + gain @ (x_b - mu[b]), Sigma[a, a] - gain @ Sigma[b, a]


# The joint density on a grid over x_a and x_c, with x_b held at its observed value.
axis = np.linspace(-17, 17, 69)
grid = np.stack(np.meshgrid(axis, axis, axis), axis=-1).reshape(-1, 3)
X_a = grid[:, :2]
X = np.column_stack([X_a, np.tile(x_b, (len(grid), 1)), grid[:, 2]])
joint = multivariate_normal(mu, Sigma).pdf(X)
mean = np.average(X_a, axis=0, weights=joint)
covariance = np.cov(X_a.T, aweights=joint, ddof=0)

mu_ab, Sigma_ab = claimed_conditional(x_b)
agree(r"$\boldsymbol{\mu}_{a|b}$", mu_ab, mean, "quadrature")
agree(r"$\boldsymbol{\Sigma}_{a|b}$", Sigma_ab, covariance, "quadrature")

slip = np.linalg.inv(np.linalg.inv(Sigma)[a, a])
disagree(r"a slip: $\boldsymbol{\Lambda}_{aa}^{-1}$", slip, covariance, "quadrature")
