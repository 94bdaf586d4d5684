"""Exercise 2.35: second moments, and the bias of the maximum likelihood covariance."""

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree, agree_sampled
from prml.arrays import Array

rng = np.random.default_rng(235)
N, D = 5, 2
mu, Sigma = np.array([1.3, -0.8]), np.array([[1.7, -0.9], [-0.9, 1.2]])


def claimed_second_moment() -> Array:
    return np.asarray(np.outer(mu, mu) + Sigma)  # (2.62)


def claimed_product(n: int, m: int) -> Array:
    return np.asarray(np.outer(mu, mu) + (n == m) * Sigma)  # (2.291)


def claimed_expected_estimate() -> Array:
    return np.asarray((N - 1) / N * Sigma)  # (2.124)


axis, step = np.linspace(-13, 13, 131, retstep=True)
grid = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, D)
mass = multivariate_normal(mu, Sigma).pdf(grid) * step**D
moment = (grid.T * mass) @ grid
agree(
    r"$\mathbb{E}[\mathbf{x}\mathbf{x}^\mathrm{T}]$", claimed_second_moment(), moment, "quadrature"
)

X = rng.multivariate_normal(mu, Sigma, (400_000, N))  # many data sets of N points
for n, m in [(2, 2), (2, 4)]:
    label = rf"$\mathbb{{E}}[\mathbf{{x}}_{n}\mathbf{{x}}_{m}^\mathrm{{T}}]$"
    agree_sampled(label, claimed_product(n, m), np.einsum("ki,kj->kij", X[:, n - 1], X[:, m - 1]))

deviations = X - X.mean(axis=1, keepdims=True)
estimates = np.einsum("kni,knj->kij", deviations, deviations) / N  # (2.122)
agree_sampled(
    r"$\mathbb{E}[\boldsymbol{\Sigma}_\mathrm{ML}]$", claimed_expected_estimate(), estimates
)
