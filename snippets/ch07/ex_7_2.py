"""Exercise 7.2: replacing 1 by gamma rescales w and b together."""

import numpy as np
from scipy.optimize import LinearConstraint, minimize

from labkit import agree
from prml.arrays import Array

t = np.repeat([1.0, -1.0], [5, 4])
X = np.random.default_rng(72).normal(0.7, 0.6, (9, 3)) + np.outer(t, [1.3, -0.6, 0.9])
A = t[:, None] * np.column_stack([X, np.ones(9)])


def size(v: Array) -> float:
    return float(v[:-1] @ v[:-1] / 2)  # (7.6), with v = (w, b)


def solved(gamma: float) -> Array:
    """(w, b) under the constraints t_n y_n >= gamma."""
    margins = LinearConstraint(A, gamma)
    best = minimize(size, np.zeros(4), constraints=margins, tol=1e-12)
    return np.asarray(best.x)


def claimed_solution(gamma: float) -> Array:
    return gamma * solved(1.0)


for gamma in (0.37, 4.2):
    label = rf"$(\mathbf{{w}},b),\ \gamma={gamma}$"
    agree(label, claimed_solution(gamma), solved(gamma), "numerical optimisation", rtol=1e-4)
