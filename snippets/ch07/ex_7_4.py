"""Exercise 7.4: the multipliers of the dual give the margin of the primal."""

import numpy as np
from scipy.optimize import LinearConstraint, minimize

from labkit import agree
from prml.arrays import Array
from prml.kernels import linear
from prml.svm import hard_margin

t = np.repeat([1.0, -1.0], [7, 4])
X = np.random.default_rng(74).normal(0.7, 0.6, (11, 3)) + np.outer(t, [1.6, -0.6, 1.2])


def size(v: Array) -> float:
    return float(v[:-1] @ v[:-1] / 2)  # (7.6), with v = (w, b)


def claimed_margin(a: Array) -> float:
    return float(1 / np.sqrt(a.sum()))


margins = LinearConstraint(t[:, None] * np.column_stack([X, np.ones(11)]), 1)
v = minimize(size, np.zeros(4), constraints=margins, tol=1e-12).x
distances = np.abs(X @ v[:3] + v[3]) / np.linalg.norm(v[:3])
a = hard_margin(X, t, linear()).weights * t
agree(r"$\rho$", claimed_margin(a), distances.min(), "numerical optimisation", rtol=1e-5)
