"""Exercise 1.19: the share of a cube that its inscribed ball fills."""

from itertools import product
from math import e, gamma, pi, prod, sqrt

import numpy as np

from labkit import agree, agree_sampled, integral

rng = np.random.default_rng(119)
a = 1.7


def claimed_ratio(D: int) -> float:
    return float(pi ** (D / 2) / (D * 2 ** (D - 1) * gamma(D / 2)))  # (1.145)


def claimed_large_D(D: int) -> float:
    return float((pi * e / (2 * D)) ** (D / 2) / sqrt(pi * D))


def claimed_corner(D: int) -> float:
    return sqrt(D)


def sliced(D: int) -> float:
    """The ratio built up one axis at a time, from the mean size of a slice of the ball."""

    def mean_slice(d: int) -> float:
        return integral(lambda z: (1 - (z / a) ** 2) ** (d / 2), -a, a) / (2 * a)

    return prod(mean_slice(d) for d in range(D))


def corner_over_face(D: int) -> float:
    """Among the points whose coordinates are -a, 0 or a: the farthest over the nearest."""
    lengths = np.linalg.norm(list(product([-a, 0, a], repeat=D)), axis=1)
    return float(lengths.max() / lengths[lengths > 0].min())


inside = np.linalg.norm(rng.uniform(-a, a, (400_000, 5)), axis=1) <= a
agree_sampled("(1.145), $D=5$", claimed_ratio(5), inside)
for D in (10, 20):
    agree(f"(1.145), $D={D}$", claimed_ratio(D), sliced(D), "slicing")
agree("Stirling's formula", claimed_large_D(100) / sliced(100), 1, "slicing", rtol=0.002)
sizes = [2, 3, 7]
corners = [corner_over_face(D) for D in sizes]
agree(r"$\sqrt D$", [claimed_corner(D) for D in sizes], corners, "enumeration")
