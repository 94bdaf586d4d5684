"""Exercise 1.12: the expectations of the maximum likelihood estimates."""

from itertools import product

import numpy as np
from scipy.special import roots_hermitenorm

from labkit import agree, agree_sampled, disagree
from prml.arrays import Array

N, mu, sigma2 = 5, -1.3, 2.6


def claimed_second_moments() -> Array:
    return mu**2 + np.eye(N) * sigma2  # (1.130)


def claimed_expectations() -> tuple[float, float]:
    return mu, (N - 1) / N * sigma2  # (1.57), (1.58)


def claimed_squared_errors() -> tuple[float, float]:
    return (2 * N - 1) * sigma2**2 / N**2, 2 * sigma2**2 / (N - 1)


# A grid of weighted data sets that integrates polynomials of degree up to 5 in each x_n exactly.
nodes, weights = roots_hermitenorm(3)
X = mu + np.sqrt(sigma2) * np.array(list(product(nodes, repeat=N)))
p = np.prod(list(product(weights / weights.sum(), repeat=N)), axis=1)

mean, variance = claimed_expectations()
agree(r"$\mathbb{E}[x_nx_m]$", claimed_second_moments(), X.T * p @ X, "quadrature")
agree(r"$\mathbb{E}[\mu_\mathrm{ML}]$", mean, p @ X.mean(axis=1), "quadrature")
name = r"$\mathbb{E}[\sigma^2_\mathrm{ML}]$"
agree(name, variance, p @ X.var(axis=1), "quadrature")
draws = np.random.default_rng(112).normal(mu, np.sqrt(sigma2), (100_000, N))
agree_sampled(name, variance, draws.var(axis=1))
disagree("a slip: assuming no bias", sigma2, p @ X.var(axis=1), "quadrature")

errors = [p @ (X.var(axis=1, ddof=ddof) - sigma2) ** 2 for ddof in (0, 1)]
agree("mean squared errors", claimed_squared_errors(), errors, "quadrature")
