"""Exercise 4.1: convex hulls that meet, and sets that a hyperplane separates."""

import numpy as np
from scipy.optimize import linprog

from labkit import agree, exactly
from prml.arrays import Array

rng = np.random.default_rng(41)
N, M, D = 6, 5, 3


def separable(X: Array, Y: Array) -> bool:
    """Finitely many strict inequalities can be rescaled to hold with a margin of 1."""
    signed = np.vstack([np.c_[X, np.ones(N)], -np.c_[Y, np.ones(M)]])
    return bool(linprog(np.zeros(D + 1), -signed, -np.ones(N + M), bounds=(None, None)).success)


def hulls_meet(X: Array, Y: Array) -> bool:
    """Look for non-negative alpha and beta that each sum to one and give the same point."""
    sums = np.repeat(np.eye(2), [N, M], axis=1)
    A, b = np.vstack([np.c_[X.T, -Y.T], sums]), np.r_[np.zeros(D), 1, 1]
    return bool(linprog(np.zeros(N + M), A_eq=A, b_eq=b).success)


def claimed_value_in_hull(alpha: Array, values: Array) -> float:
    return float(np.sum(alpha * values))


X, alpha = rng.normal(size=(N, D)), rng.dirichlet(np.ones(N))
w, w0 = rng.normal(size=D), -0.83
value = w @ (alpha @ X) + w0
agree(r"$f(\mathbf{x})$", claimed_value_in_hull(alpha, X @ w + w0), value, "direct evaluation")

pairs = [(rng.normal(size=(N, D)), rng.normal(0.7, 1.1, (M, D))) for _ in range(120)]
meet = np.array([hulls_meet(*pair) for pair in pairs])
split = np.array([separable(*pair) for pair in pairs])
route = "linear programming"
exactly("hulls meet: not separable", meet.sum(), (meet & ~split).sum(), route)
exactly("separable: hulls disjoint", split.sum(), (split & ~meet).sum(), route)
