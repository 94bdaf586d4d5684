"""Exercise 8.4: the table as a chain."""

import numpy as np

from labkit import agree
from prml.arrays import Array

p = np.array([192, 144, 48, 216, 192, 64, 48, 96]).reshape(2, 2, 2) / 1000


def claimed_tables() -> tuple[Array, Array, Array]:
    c_a, b_c = np.array([[0.4, 0.6], [0.6, 0.4]]), np.array([[0.8, 0.2], [0.4, 0.6]])
    return np.array([0.6, 0.4]), c_a, b_c


a, c_a, b_c = claimed_tables()
agree("$p(a)$", a, p.sum((1, 2)), "enumeration")
agree("$p(c|a)$", c_a, p.sum(1) / p.sum((1, 2))[:, None], "enumeration")
agree("$p(b|c)$", b_c, (p.sum(0) / p.sum((0, 1))).T, "enumeration")
agree("$p(a)p(c|a)p(b|c)$", np.einsum("a,ac,cb->abc", a, c_a, b_c), p, "enumeration")
