"""Exercise 4.7: the symmetry and the inverse of the logistic sigmoid."""

import numpy as np
from scipy.optimize import brentq

from labkit import agree
from prml.arrays import Array


def sigma(a: Array | float) -> Array:
    return np.asarray(1 / (1 + np.exp(-a)))  # (4.59)


def claimed_reflection(a: Array) -> Array:
    return 1 - sigma(a)


def claimed_inverse(y: Array) -> Array:
    return np.log(y / (1 - y))


a, y = np.array([-6.1, -0.7, 0.3, 2.4, 9.5]), np.array([0.002, 0.31, 0.58, 0.93, 0.9999])
roots = [brentq(lambda a, level: float(sigma(a) - level), -30, 30, args=(p,)) for p in y]

agree(r"$\sigma(-a)$", claimed_reflection(a), sigma(-a), "direct evaluation")
agree(r"$\sigma^{-1}(y)$", claimed_inverse(y), roots, "root finding")
