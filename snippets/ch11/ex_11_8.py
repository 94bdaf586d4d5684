"""Exercise 11.8: the coefficients of the piecewise exponential envelope."""

from functools import partial
from itertools import pairwise

import numpy as np
from scipy.optimize import brentq

from labkit import agree, derivative, integral
from prml.arrays import Array


def log_p(z: Array) -> Array:
    return 1.4 * z - np.exp(0.8 * z) + 0.3  # concave, lopsided and not normalised


z = np.array([-1.6, 0.2, 1.3, 2.4])
lam = -derivative(log_p, z)


def tangents(x: float) -> Array:
    return np.asarray(log_p(z) - lam * (x - z))


def gap(x: float, i: int) -> float:
    return float(np.diff(tangents(x))[i])


crossings = [brentq(gap, -5, 5, args=(i,)) for i in range(3)]
breaks = np.array([-np.inf, *crossings, np.inf])


def claimed_g() -> Array:
    at = breaks[1:-1]
    steps = np.exp(lam[1:] * (at - z[1:]) - lam[:-1] * (at - z[:-1]))
    return np.concatenate([[1], np.cumprod(steps)])


def claimed_k() -> Array:
    g = claimed_g()
    D = np.exp(-lam * (breaks[:-1] - z)) - np.exp(-lam * (breaks[1:] - z))
    return np.asarray((g / lam) / np.sum(g * D / lam))


def claimed_breaks() -> Array:
    rise = log_p(z[1:]) - log_p(z[:-1])
    return np.asarray((rise + lam[1:] * z[1:] - lam[:-1] * z[:-1]) / (lam[1:] - lam[:-1]))


def q(x: float, i: int) -> float:
    return float(claimed_k()[i] * lam[i] * np.exp(-lam[i] * (x - z[i])))  # (11.17)


def lowest(x: float) -> float:
    return float(np.exp(tangents(x).min()))


area = sum(integral(lowest, *ends) for ends in pairwise(breaks))
agree("$k_i$", claimed_k(), np.exp(log_p(z)) / area / lam, "quadrature")
agree("$g_i=p(z_i)/p(z_1)$", claimed_g(), np.exp(log_p(z) - log_p(z)[0]), "direct evaluation")
agree(r"$\widehat z_{i,i+1}$", claimed_breaks(), crossings, "root finding")
left, right = ([q(x, i + side) for i, x in enumerate(crossings)] for side in (0, 1))
agree("continuity", left, right, "direct evaluation")
total = sum(integral(partial(q, i=i), *ends) for i, ends in enumerate(pairwise(breaks)))
agree(r"$\int q(z)\,\mathrm{d}z$", 1, total, "quadrature")
