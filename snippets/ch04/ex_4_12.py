"""Exercise 4.12: the derivative of the logistic sigmoid."""

import numpy as np

from labkit import agree, derivative
from prml.arrays import Array


def sigma(a: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-a)))  # (4.59)


def claimed_complement(a: Array) -> Array:
    return np.asarray(np.exp(-a) / (1 + np.exp(-a)))


def claimed_slope(a: Array) -> Array:
    return sigma(a) * (1 - sigma(a))  # (4.88)


a = np.array([-4.3, -0.7, 0.0, 1.9, 6.2])
slope = derivative(sigma, a)

agree(r"$1-\sigma$", claimed_complement(a), 1 - sigma(a), "direct evaluation")
agree(r"$\sigma(1-\sigma)$", claimed_slope(a), slope, "finite differences")
agree(r"$\sigma(a)\sigma(-a)$", sigma(a) * sigma(-a), slope, "finite differences")
