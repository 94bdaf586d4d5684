"""Exercise 11.9: drawing from the piecewise exponential envelope."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from labkit import agree, agree_sampled, integral
from prml.arrays import Array

# Tangents to ln p = 1.4 z - exp(0.8 z): two rise and two fall.
z = np.array([-1.6, 0.2, 1.3, 2.4])
height, lam = 1.4 * z - np.exp(0.8 * z), 0.8 * np.exp(0.8 * z) - 1.4
breaks = np.array([-np.inf, *(np.diff(height + lam * z) / np.diff(lam)), np.inf])


def envelope(x: float) -> float:
    return float(np.exp(np.min(height - lam * (x - z))))


def area(lower: float, upper: float) -> float:
    cuts = np.unique(np.clip(breaks, lower, upper))
    return sum(integral(envelope, *ends) for ends in pairwise(cuts))


total = area(-np.inf, np.inf)
k = np.exp(height) / total / lam  # makes (11.17) the normalised envelope


def claimed_ends() -> tuple[Array, Array]:
    return np.exp(-lam * (breaks[:-1] - z)), np.exp(-lam * (breaks[1:] - z))


def claimed_masses() -> Array:
    A, B = claimed_ends()
    return np.asarray(k * (A - B))


def claimed_point(i: NDArray[np.intp], u: Array) -> Array:
    A, B = claimed_ends()
    return np.asarray(z[i] - np.log((1 - u) * A[i] + u * B[i]) / lam[i])


def claimed_draw(v: Array, u: Array) -> Array:
    return claimed_point(np.searchsorted(np.cumsum(claimed_masses()), v), u)


pieces = np.array([area(*ends) for ends in pairwise(breaks)])
agree("$m_i$", claimed_masses(), pieces / total, "quadrature")

u = np.array([0.23, 0.81, 0.4, 0.66])
below = [area(breaks[i], x) for i, x in enumerate(claimed_point(np.arange(4), u))]
agree("$h_i(z)=u$", u, below / pieces, "quadrature")

draws = claimed_draw(*np.random.default_rng(9).random((2, 300_000)))
levels = np.array([-1.1, 0.3, 1.6])
agree_sampled("$p(z<a)$", [area(-np.inf, a) / total for a in levels], draws[:, None] < levels)
