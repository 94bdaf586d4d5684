"""Exercise 1.4: the mode of a density under a change of variable."""

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.stats import norm

from labkit import agree, derivative, disagree

mu, sigma = 0.7, 0.6  # p_x is Gaussian, so its mode is mu
a, b = -1.7, 2.9
Function = Callable[[Any], Any]


def density_of_y(g: Function) -> Function:
    """The slope of the cumulative probability, with no use of (1.27)."""
    return lambda y: np.abs(derivative(lambda v: norm.cdf(g(v), mu, sigma), y))


def mode_of_y(g: Function) -> float:
    p_y = density_of_y(g)
    return float(minimize_scalar(lambda y: -p_y(y), bounds=(0.2, 3), options={"xatol": 1e-8}).x)


def claimed_slope(s: int, p: float, dp: float, dg: float, d2g: float) -> float:
    return s * (dp * dg**2 + p * d2g)


def claimed_mode_for_log() -> float:
    return float(np.exp(mu - sigma**2))


def claimed_mode_for_linear() -> float:
    return (mu - b) / a


def falling(y: Any) -> Any:
    return 2 - y**3


for name, y in [("$p_y'(1.2)$", 1.2), ("$p_y'(y_0)$", (2 - mu) ** (1 / 3))]:
    p_x = norm(mu, sigma).pdf
    p, dp = float(p_x(falling(y))), float(derivative(p_x, falling(y)))
    slope = derivative(density_of_y(falling), y)
    agree(name, claimed_slope(-1, p, dp, -3 * y**2, -6 * y), slope, "finite differences")

route = "numerical optimisation"
agree(r"$\widehat y$, $g=\ln y$", claimed_mode_for_log(), mode_of_y(np.log), route, rtol=1e-5)
disagree(r"$y_0$, $g=\ln y$", np.exp(mu), mode_of_y(np.log), route)
linear = mode_of_y(lambda y: a * y + b)
agree(r"$\widehat y$, $g=ay+b$", claimed_mode_for_linear(), linear, route, rtol=1e-5)
