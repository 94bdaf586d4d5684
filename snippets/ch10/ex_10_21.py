"""Exercise 10.21: count the parameter settings that give the same mixture."""

from itertools import product
from math import factorial, prod

import numpy as np
from scipy import stats

from labkit import disagree, exactly
from prml.arrays import Array

rng = np.random.default_rng(1021)
grid = np.linspace(-3, 3, 25)


def claimed_count(K: int) -> int:
    return factorial(K)


def claimed_count_with_ties(groups: list[int]) -> int:
    return factorial(sum(groups)) // prod(factorial(n) for n in groups)


def components(groups: list[int]) -> Array:
    """Rows (pi, mu, sigma), where each group is a set of identical rows."""
    rows = np.repeat(rng.uniform([0.5, -2, 0.4], [1.5, 2, 1.3], (len(groups), 3)), groups, axis=0)
    rows[:, 0] /= rows[:, 0].sum()
    return rows


def count(rows: Array) -> int:
    """Fill the K places in all K^K ways, and count the different settings with the same density."""
    K = len(rows)
    curves = rows[:, :1] * stats.norm.pdf(grid, rows[:, 1:2], rows[:, 2:])
    choices = np.array(list(product(range(K), repeat=K)))
    same = np.abs(curves[choices].sum(axis=1) - curves.sum(axis=0)).max(axis=1) < 1e-12
    return len({rows[choice].tobytes() for choice in choices[same]})


for K in [2, 3, 4, 5]:
    exactly(f"$K={K}$", claimed_count(K), count(components([1] * K)), "enumeration")
tied = count(components([3, 2]))
exactly(
    "groups of 3 and 2 identical components", claimed_count_with_ties([3, 2]), tied, "enumeration"
)
disagree(r"a slip: $K!$ in spite of ties", factorial(5), tied, "enumeration")
