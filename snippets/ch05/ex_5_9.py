"""Exercise 5.9: the same classifier with targets +1 and -1."""

import numpy as np
from scipy.special import expit
from scipy.stats import bernoulli

from labkit import agree, gradient
from prml.arrays import Array

a, t = np.array([-2.3, 0.4, 1.7, -0.8, 3.1]), np.array([1, -1, 1, -1, -1])


def original_error(log_odds: Array) -> float:
    return -float(np.sum(bernoulli.logpmf(t == 1, expit(log_odds))))  # (5.21)


def claimed_output(a: Array) -> Array:
    return np.tanh(a / 2)


def claimed_error(y: Array) -> float:
    return float(-np.sum((1 + t) / 2 * np.log((1 + y) / 2) + (1 - t) / 2 * np.log((1 - y) / 2)))


def claimed_slope(b: Array) -> Array:
    return np.asarray(np.tanh(b) - t)


y = claimed_output(a)
agree(r"$y=\mathbb{E}[t]$", y, expit(a) - expit(-a), "enumeration")
agree("$E$", claimed_error(y), original_error(a), "direct evaluation")
slope = gradient(lambda b: original_error(2 * b), a / 2)
agree(r"$\partial E/\partial b_n$", claimed_slope(a / 2), slope, "finite differences")
