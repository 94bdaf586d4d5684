"""Exercise 2.2: the Bernoulli distribution on -1 and +1."""

import numpy as np
from scipy.stats import entropy

from labkit import agree, disagree
from prml.arrays import Array

mu = np.array([-0.62, 0.17, 0.85])
x = np.array([[-1], [1]])
p = ((1 - mu) / 2) ** ((1 - x) / 2) * ((1 + mu) / 2) ** ((1 + x) / 2)  # (2.261)


def claimed_total(mu: Array) -> Array:
    return np.ones_like(mu)


def claimed_mean(mu: Array) -> Array:
    return mu


def claimed_variance(mu: Array) -> Array:
    return 1 - mu**2


def claimed_entropy(mu: Array) -> Array:
    return -(1 - mu) / 2 * np.log((1 - mu) / 2) - (1 + mu) / 2 * np.log((1 + mu) / 2)


mean = (p * x).sum(axis=0)
variance = (p * (x - mean) ** 2).sum(axis=0)
agree(r"$\sum_x p(x|\mu)$", claimed_total(mu), p.sum(axis=0), "enumeration")
agree("mean", claimed_mean(mu), mean, "enumeration")
agree("variance", claimed_variance(mu), variance, "enumeration")
agree(r"$\mathrm{H}[x]$", claimed_entropy(mu), entropy(p), "enumeration")
disagree(r"a slip: variance $(1-\mu)^2$", (1 - mu) ** 2, variance, "enumeration")
