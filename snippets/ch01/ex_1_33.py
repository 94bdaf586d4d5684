"""Exercise 1.33: zero conditional entropy means that x determines y."""

from itertools import product

import numpy as np

from labkit import exactly
from prml.arrays import Array


def claimed_determined(joint: Array) -> bool:
    """Each x with p(x) > 0 has exactly one y with p(y | x) > 0."""
    return all(np.count_nonzero(row) == 1 for row in joint if row.sum() > 0)


def conditional_entropy(joint: Array) -> float:
    return float(-sum(p * np.log(p / row.sum()) for row in joint for p in row if p > 0))


# Every 2 x 3 table of the weights 0, 1 and 40, including those with an impossible x.
weights = [np.reshape(w, (2, 3)) for w in product([0, 1, 40], repeat=6) if any(w)]
tables = [w / w.sum() for w in weights]
determined = np.array([claimed_determined(joint) for joint in tables])
zero = np.array([conditional_entropy(joint) < 1e-12 for joint in tables])

exactly("tables where $x$ determines $y$", int(determined.sum()), int(zero.sum()), "enumeration")
exactly("tables where the two tests differ", 0, int(np.sum(determined != zero)), "enumeration")
