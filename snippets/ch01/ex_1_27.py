"""Exercise 1.27: the best prediction under the loss |y - t|^q."""

from collections.abc import Callable

import numpy as np
from scipy.optimize import brentq, minimize_scalar

from labkit import agree, derivative, disagree, integral

Density = Callable[[float], float]


def skewed(t: float) -> float:  # a beta density on [0, 1], whose mode is 1/4
    return 20 * t * (1 - t) ** 3


def ramp(t: float) -> float:
    return 2 * t


def expected_loss(y: float, q: float, p: Density) -> float:  # (1.91) at one x
    return sum(integral(lambda t: abs(y - t) ** q * p(t), *ends) for ends in [(0, y), (y, 1)])


def lowest(f: Callable[[float], float]) -> float:
    return float(minimize_scalar(f, bounds=(0, 1), options={"xatol": 1e-8}).x)


def root(f: Callable[[float], float]) -> float:
    return float(brentq(f, 0.01, 0.99))


def optimum(q: float, p: Density) -> float:
    return lowest(lambda y: expected_loss(y, q, p))


def claimed_slope(y: float, q: float, p: Density) -> float:
    below = integral(lambda t: (y - t) ** (q - 1) * p(t), 0, y)
    above = integral(lambda t: (t - y) ** (q - 1) * p(t), y, 1)
    return q * below - q * above


def claimed_median(p: Density) -> float:
    return root(lambda y: integral(p, 0, y) - integral(p, y, 1))


def claimed_ramp_optimum(q: float) -> float:
    return root(lambda y: np.log(y / (1 - y)) - np.log(1 + q / y) / q)


def claimed_ramp_limit() -> float:
    return root(lambda y: np.log(y / (1 - y)) - 1 / y)


qs, route = [0.7, 1.6, 3.2], "numerical optimisation"
slopes = derivative(lambda y: np.array([expected_loss(y, q, skewed) for q in qs]), 0.43)
agree("$f'(y)$", [claimed_slope(0.43, q, skewed) for q in qs], slopes, "finite differences")
agree("$q=1$: the median", claimed_median(skewed), optimum(1, skewed), route, rtol=1e-5)

values, mass = np.array([0.1, 0.35, 0.5, 0.9]), np.array([0.21, 0.26, 0.19, 0.34])
best = min(np.arange(101) / 100, key=lambda y: np.abs(y - values) ** 0.01 @ mass)
agree("$q=0.01$, discrete: the mode", values[mass.argmax()], best, "grid search")
window = lowest(lambda y: 1 - integral(skewed, y - 0.002, y + 0.002))
agree("narrow window: the mode", 1 / 4, window, route, rtol=1e-3)

found = [optimum(q, ramp) for q in qs]
agree("$p(t)=2t$: the optimum", [claimed_ramp_optimum(q) for q in qs], found, route, rtol=1e-5)
limit = optimum(0.001, ramp)
agree("$p(t)=2t$, $q=0.001$: the limit", claimed_ramp_limit(), limit, route, rtol=1e-3)
disagree("$p(t)=2t$, $q=0.001$: the mode", 1, limit, route)
disagree("smooth density, $q=0.001$: the mode", 1 / 4, optimum(0.001, skewed), route)
