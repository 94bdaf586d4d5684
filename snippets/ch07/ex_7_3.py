"""Exercise 7.3: the maximum-margin hyperplane of two points."""

import numpy as np
from scipy.optimize import LinearConstraint, minimize

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(73)


def size(v: Array) -> float:
    return float(v[:-1] @ v[:-1] / 2)  # (7.6), with v = (w, b)


def claimed_solution(phi_1: Array, phi_2: Array) -> Array:
    d = phi_1 - phi_2
    return np.append(2 * d / (d @ d), -(phi_1 @ phi_1 - phi_2 @ phi_2) / (d @ d))


for M in (1, 3, 8):
    Phi = rng.normal(0.4, 1.2, (2, M))
    margins = LinearConstraint(np.array([[1], [-1]]) * np.column_stack([Phi, [1, 1]]), 1)
    best = minimize(size, np.zeros(M + 1), constraints=margins, tol=1e-12)
    label = rf"$(\mathbf{{w}},b),\ M={M}$"
    agree(label, claimed_solution(Phi[0], Phi[1]), best.x, "numerical optimisation", rtol=1e-4)
