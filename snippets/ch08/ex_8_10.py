"""Exercise 8.10: a descendant of a head-to-head node."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array
from prml.bayes_net import random_joint

arrows = [("a", "c"), ("b", "c"), ("c", "d")]
p = random_joint({"a": 2, "b": 3, "c": 4, "d": 5}, arrows, np.random.default_rng(810))


def claimed_pair(a: Array, b: Array) -> Array:
    return np.outer(a, b)


def claimed_example() -> Array:
    return np.asarray(np.array([[1, 9], [9, 9]]) / 28)


agree("$p(a,b)$", claimed_pair(p.sum((1, 2, 3)), p.sum((0, 2, 3))), p.sum((2, 3)), "enumeration")
q = np.zeros((2, 2, 2, 2))
for a, b, d in np.ndindex(2, 2, 2):
    q[a, b, a | b, d] = 0.25 * (0.9 if d == a | b else 0.1)
given = q[..., 1].sum(2) / q[..., 1].sum()
agree("$p(a,b|d=1)$", claimed_example(), given, "enumeration")
disagree("$p(a|d=1)p(b|d=1)$", np.outer(given.sum(1), given.sum(0)), given, "enumeration")
