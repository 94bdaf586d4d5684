"""Exercise 5.12: what the Hessian says about a stationary point, and what it cannot."""

from functools import partial

import numpy as np

from labkit import agree, at_most, exceeds, hessian, vanishes
from prml.arrays import Array

angles = np.linspace(0, 2 * np.pi, 4001)
circle, r = np.array([np.cos(angles), np.sin(angles)]), 1e-4


def E(w: Array, coupling: float) -> Array:
    """Stationary at the origin, where it is zero, and not quadratic."""
    return np.asarray(np.cosh(1.3 * w[0]) - np.cos(0.8 * w[1]) + coupling * np.sin(w[0]) * w[1])


def claimed_least_rise(H: Array, r: float) -> float:
    return float(np.linalg.eigvalsh(H).min() * r**2 / 2)


for label, coupling in [("minimum", 0.4), ("saddle", 1.7)]:
    H = hessian(partial(E, coupling=coupling), np.zeros(2))
    agree(label, claimed_least_rise(H, r), E(r * circle, coupling).min(), "grid search", rtol=1e-4)

w = np.linspace(0.1, 1, 10)
for label, sign in [("$(w^4)''(0)$", 1), ("$(-w^4)''(0)$", -1)]:
    curvature = hessian(partial(np.polyval, [sign, 0, 0, 0, 0]), np.zeros(1))
    vanishes(label, curvature, "finite differences", scale=12)
at_most("$E(0)$, $E=w^4$", np.zeros(10), w**4, "direct evaluation")
exceeds("$E(0)$, $E=-w^4$", np.zeros(10), -(w**4), "direct evaluation")
