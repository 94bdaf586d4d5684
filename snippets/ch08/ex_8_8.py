"""Exercise 8.8: dropping a variable from an independence statement."""

import numpy as np

from labkit import agree
from prml.arrays import Array
from prml.bayes_net import random_joint

arrows = [("d", "a"), ("d", "b"), ("d", "c"), ("c", "b")]  # p(d) p(a|d) p(b, c|d)
p = random_joint({"a": 2, "b": 3, "c": 4, "d": 5}, arrows, np.random.default_rng(88))
given_d = p / p.sum((0, 1, 2))


def claimed_pair(a_d: Array, b_d: Array) -> Array:
    return a_d[:, None] * b_d


pair = claimed_pair(given_d.sum((1, 2)), given_d.sum((0, 2)))
agree("$p(a,b|d)$", pair, given_d.sum(2), "enumeration")
