"""Exercise 7.5: the margin from the dual optimum, and from the length of w."""

import numpy as np
from scipy.optimize import NonlinearConstraint, minimize

from labkit import agree
from prml.arrays import Array
from prml.kernels import linear
from prml.svm import hard_margin

t = np.repeat([1.0, -1.0], [4, 7])
X = np.random.default_rng(75).normal(0.7, 0.6, (11, 3)) + np.outer(t, [1.9, -0.6, 1.2])


def claimed_from_dual(a: Array) -> float:
    dual = a.sum() - (a * t) @ (X @ X.T) @ (a * t) / 2  # (7.10)
    return float(2 * dual)


def claimed_from_weights(a: Array) -> float:
    w = (a * t) @ X  # (7.8)
    return float(w @ w)


def room(v: Array) -> Array:
    """Not negative if v = (w, b, rho) has every distance at least rho, and w no longer than 1."""
    return np.append(t * (X @ v[:3] + v[3]) - v[4], 1 - v[:3] @ v[:3])


def narrowness(v: Array) -> float:
    return float(-v[4])


conditions = NonlinearConstraint(room, 0, np.inf)
rho = minimize(narrowness, np.full(5, 0.1), constraints=conditions, tol=1e-12).x[4]
a, route = hard_margin(X, t, linear()).weights * t, "numerical optimisation"
agree(r"$2\widetilde L=1/\rho^2$", claimed_from_dual(a), rho**-2, route, rtol=1e-5)
agree(r"$\|\mathbf{w}\|^2=1/\rho^2$", claimed_from_weights(a), rho**-2, route, rtol=1e-5)
