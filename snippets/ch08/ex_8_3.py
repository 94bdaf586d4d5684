"""Exercise 8.3: dependent, but independent given c."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

p = np.array([192, 144, 48, 216, 192, 64, 48, 96]).reshape(2, 2, 2) / 1000


def claimed_pair() -> Array:
    return np.array([[0.336, 0.264], [0.256, 0.144]])


def claimed_conditional() -> Array:
    given_0 = np.outer([1 / 2, 1 / 2], [4 / 5, 1 / 5])
    given_1 = np.outer([9 / 13, 4 / 13], [2 / 5, 3 / 5])
    return np.stack([given_0, given_1], axis=-1)


agree("$p(a,b)$", claimed_pair(), p.sum(axis=2), "enumeration")
disagree("$p(a)p(b)$", np.outer(p.sum((1, 2)), p.sum((0, 2))), p.sum(axis=2), "enumeration")
agree("$p(a|c)p(b|c)$", claimed_conditional(), p / p.sum((0, 1)), "enumeration")
