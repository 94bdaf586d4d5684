"""Exercise 2.53: the maximum likelihood direction of a von Mises distribution."""

import numpy as np
from scipy import stats
from scipy.optimize import brentq, minimize_scalar

from labkit import agree, disagree

theta, m = np.radians([95, 130, 150, 175, 230]), 1.7


def claimed_direction() -> float:
    return float(np.arctan2(np.sin(theta).sum(), np.cos(theta).sum()))


def claimed_roots() -> list[float]:
    return [claimed_direction(), claimed_direction() + np.pi]


def slope(theta_0: float) -> float:
    return float(np.sin(theta - theta_0).sum())  # (2.182)


def misfit(theta_0: float) -> float:
    return -float(stats.vonmises.logpdf(theta, m, loc=theta_0).sum())


grid = np.linspace(0, 2 * np.pi, 73)
crossings = np.flatnonzero(np.diff(np.sign([slope(angle) for angle in grid])))
roots = [brentq(slope, grid[i], grid[i + 1]) for i in crossings]
start = min(grid, key=misfit)
best = minimize_scalar(misfit, bracket=(start - 0.1, start + 0.1)).x

agree("both solutions", claimed_roots(), roots, "root finding")
agree(r"$\theta_0^\mathrm{ML}$", claimed_direction(), best, "numerical optimisation")
principal = np.arctan(np.sin(theta).sum() / np.cos(theta).sum()) % (2 * np.pi)
disagree("a slip: the principal value", principal, best, "numerical optimisation")
