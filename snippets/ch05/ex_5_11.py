"""Exercise 5.11: the axes of a contour of a quadratic error."""

import numpy as np
from scipy.optimize import brentq, minimize_scalar

from labkit import agree
from prml.arrays import Array

H, centre = np.array([[3.1, -1.2], [-1.2, 1.4]]), np.array([0.7, -0.4])
floor, level = 0.6, 1.9
lam, U = np.linalg.eigh(H)


def claimed_semi_axes(c: float) -> Array:
    return np.asarray(np.sqrt(2 * c / lam))


def E(w: Array) -> float:
    return float(floor + (w - centre) @ H @ (w - centre) / 2)  # (5.32)


def radius(angle: float) -> float:
    """How far the contour is from its centre, in this direction."""
    u = np.array([np.cos(angle), np.sin(angle)])
    return float(brentq(lambda r: E(centre + r * u) - level, 0, 50, xtol=1e-14))


far = minimize_scalar(lambda a: -radius(a), bracket=(0.1, 0.2)).x
near = minimize_scalar(radius, bracket=(0.1, 0.2)).x
lengths = [radius(far), radius(near)]
agree(r"$\sqrt{2c/\lambda_i}$", claimed_semi_axes(level - floor), lengths, "root finding")
agree("$u_{i2}/u_{i1}$", U[1] / U[0], np.tan([far, near]), "numerical optimisation")
