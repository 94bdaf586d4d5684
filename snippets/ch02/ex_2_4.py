"""Exercise 2.4: the moments of the binomial distribution, from derivatives of its total."""

from itertools import product

import numpy as np
from scipy.stats import binom

from labkit import agree, derivative
from prml.arrays import Array

N, mu = 9, 0.37
m = np.arange(N + 1.0)


def B(mu: Array | float) -> Array:
    return np.asarray(binom.pmf(m, N, mu))  # (2.9), for every m


def claimed_first_derivative(mu: float) -> Array:
    return np.asarray(B(mu) * (m - N * mu) / (mu * (1 - mu)))


def claimed_second_derivative(mu: float) -> Array:
    v = mu * (1 - mu)
    return np.asarray(B(mu) * ((m - N * mu) ** 2 - N * v - (1 - 2 * mu) * (m - N * mu)) / v**2)


def claimed_mean(mu: float) -> float:
    return N * mu


def claimed_variance(mu: float) -> float:
    return N * mu * (1 - mu)


slope, curvature = derivative(B, mu), derivative(lambda mu: derivative(B, mu), mu)
agree("$B_m'$", claimed_first_derivative(mu), slope, "finite differences")
agree("$B_m''$", claimed_second_derivative(mu), curvature, "finite differences")

tosses = np.array(list(product([0, 1], repeat=N)))
p, heads = np.where(tosses, mu, 1 - mu).prod(axis=1), tosses.sum(axis=1)
agree("mean", claimed_mean(mu), p @ heads, "enumeration")
agree("variance", claimed_variance(mu), p @ (heads - p @ heads) ** 2, "enumeration")
