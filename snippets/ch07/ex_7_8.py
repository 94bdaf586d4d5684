"""Exercise 7.8: points outside the tube have their multiplier at C."""

import numpy as np
from scipy.optimize import LinearConstraint, minimize

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(78)
N, C, epsilon = 11, 1.7, 0.3
x = rng.normal(size=N)
t = 0.8 * x + rng.normal(0.4, 0.9, N)


def claimed_multipliers(count: int) -> Array:
    return np.full(count, C)


def error(v: Array) -> float:
    return float(v[0] ** 2 / 2 + C * v[2:].sum())  # (7.55), with v = (w, b, slacks)


def slope(v: Array) -> Array:
    return np.concatenate([[v[0], 0], np.full(2 * N, C)])


def optimum(widths: Array) -> tuple[float, Array]:
    """The least value of (7.55) and the slacks, when each constraint has its own epsilon."""
    line = np.column_stack([x, np.ones(N)])
    A = np.hstack([np.vstack([line, -line]), np.eye(2 * N)])
    best = minimize(
        error,
        np.zeros(2 + 2 * N),
        jac=slope,
        bounds=[(None, None)] * 2 + [(0, None)] * (2 * N),
        constraints=LinearConstraint(A, np.concatenate([t, -t]) - widths),
        tol=1e-11,
    )
    return float(best.fun), best.x[2:]


# A multiplier is the rate at which the optimum falls as its constraint is loosened.
widths, h = np.full(2 * N, epsilon), 1e-4
value, slack = optimum(widths)
outside = np.flatnonzero(slack > 1e-3)
for label, side in [("$a_n$", outside[outside < N]), (r"$\widehat a_n$", outside[outside >= N])]:
    rates = [(value - optimum(widths + h * np.eye(2 * N)[n])[0]) / h for n in side]
    agree(label, claimed_multipliers(len(side)), rates, "finite differences", rtol=1e-4)
