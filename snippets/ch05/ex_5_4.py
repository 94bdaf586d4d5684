"""Exercise 5.4: the likelihood of labels that are sometimes flipped."""

from itertools import product

import numpy as np
from scipy.special import expit
from scipy.stats import bernoulli

from labkit import agree, gradient
from prml.arrays import Array

a, t = np.random.default_rng(54).normal(0.3, 2, 5), np.array([1, 0, 0, 1, 1])


def claimed_error(y: Array, eps: float) -> float:
    q = eps + (1 - 2 * eps) * y
    return float(-np.sum(t * np.log(q) + (1 - t) * np.log(1 - q)))


def claimed_slope(y: Array, eps: float) -> Array:
    q = eps + (1 - 2 * eps) * y
    return np.asarray((q - t) * (1 - 2 * eps) * y * (1 - y) / (q * (1 - q)))


def enumerated(a: Array, eps: float) -> float:
    """Sum over every assignment of true classes."""
    true = np.array(list(product([0, 1], repeat=len(t))))
    joint = bernoulli.pmf(true, expit(a)) * np.where(true == t, 1 - eps, eps)
    return float(-np.log(joint.prod(axis=1).sum()))


y = expit(a)
agree(r"$E,\ \epsilon=0.13$", claimed_error(y, 0.13), enumerated(a, 0.13), "enumeration")
agree(
    r"$E,\ \epsilon=0$", claimed_error(y, 0), -np.sum(bernoulli.logpmf(t, y)), "direct evaluation"
)
slope = gradient(lambda v: enumerated(v, 0.13), a)
agree(r"$\partial E/\partial a_n$", claimed_slope(y, 0.13), slope, "finite differences")
