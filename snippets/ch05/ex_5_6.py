"""Exercise 5.6: the error signal of a sigmoid output."""

import numpy as np
from scipy.special import expit

from labkit import agree, gradient
from prml.arrays import Array

a, t = np.array([-2.3, 0.4, 1.7, -0.8, 3.1]), np.array([1, 0, 1, 0, 0.35])


def error(a: Array) -> float:
    y = 1 / (1 + np.exp(-a))
    return float(-np.sum(t * np.log(y) + (1 - t) * np.log(1 - y)))  # (5.21)


def claimed_slope(y: Array) -> Array:
    return np.asarray(y - t)


agree(
    r"$\partial E/\partial a_n$", claimed_slope(expit(a)), gradient(error, a), "finite differences"
)
