"""Exercise 2.1: the total, mean, variance and entropy of the Bernoulli distribution."""

import numpy as np
from scipy.stats import entropy

from labkit import agree
from prml.arrays import Array

mu = np.array([0.07, 0.31, 0.83])
x = np.array([[0], [1]])
p = mu**x * (1 - mu) ** (1 - x)  # (2.2): a row for each x, a column for each mu


def claimed_total(mu: Array) -> Array:
    return np.ones_like(mu)


def claimed_mean(mu: Array) -> Array:
    return mu


def claimed_variance(mu: Array) -> Array:
    return mu * (1 - mu)


def claimed_entropy(mu: Array) -> Array:
    return -mu * np.log(mu) - (1 - mu) * np.log(1 - mu)


mean = (p * x).sum(axis=0)
agree(r"$\sum_x p(x|\mu)$", claimed_total(mu), p.sum(axis=0), "enumeration")
agree("mean", claimed_mean(mu), mean, "enumeration")
agree("variance", claimed_variance(mu), (p * (x - mean) ** 2).sum(axis=0), "enumeration")
agree(r"$\mathrm{H}[x]$", claimed_entropy(mu), entropy(p), "enumeration")
