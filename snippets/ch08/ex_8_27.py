"""Exercise 8.27: the modes of the marginals form an impossible pair."""

import numpy as np

from labkit import agree, exactly
from prml.arrays import Array


def claimed_table() -> Array:
    return np.array([[0, 0.3, 0.2], [0.35, 0, 0], [0.15, 0, 0]])


p = claimed_table()
p_x, p_y = p.sum(axis=1), p.sum(axis=0)
agree(r"$\sum_{x,y}p(x,y)$", 1, p.sum(), "enumeration")
agree("$p(x)$", [0.5, 0.35, 0.15], p_x, "enumeration")
agree("$p(y)$", [0.5, 0.3, 0.2], p_y, "enumeration")
exactly(r"$p(\widehat x,\widehat y)$", 0, p[p_x.argmax(), p_y.argmax()], "enumeration")
