"""Exercise 5.8: the derivative of tanh from its value."""

import numpy as np

from labkit import agree, gradient
from prml.arrays import Array


def h(a: Array) -> Array:
    return np.asarray((np.exp(a) - np.exp(-a)) / (np.exp(a) + np.exp(-a)))  # (5.59)


def claimed_slope(z: Array) -> Array:
    return 1 - z**2


a = np.array([-2.6, -0.7, 0.2, 1.3, 3.1])
agree("$h'(a)$", claimed_slope(h(a)), gradient(lambda v: h(v).sum(), a), "finite differences")
