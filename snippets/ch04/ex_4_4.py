"""Exercise 4.4: the unit vector that puts the projected class means furthest apart."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, gradient, vanishes
from prml.arrays import Array

rng = np.random.default_rng(44)
X1, X2 = rng.normal([1, -2, 0.5], 1.3, (7, 3)), rng.normal([-0.6, 0.8, 1.7], 0.7, (11, 3))
m1, m2 = X1.mean(axis=0), X2.mean(axis=0)


def gap(w: Array) -> float:
    return float(np.mean(X2 @ w) - np.mean(X1 @ w))  # (4.22), from the projected points


def loss(v: Array) -> float:
    return -gap(v / np.linalg.norm(v))


def claimed_maximum() -> tuple[Array, float, float]:
    """w, the multiplier, and the largest gap."""
    length = float(np.linalg.norm(m2 - m1))
    return (m2 - m1) / length, -length / 2, length


w, lam, largest = claimed_maximum()
free = minimize(loss, np.ones(3), jac="3-point", tol=1e-10).x
best = free / np.linalg.norm(free)

agree(r"$\mathbf{w}$", w, best, "numerical optimisation")
agree("$m_2-m_1$", largest, gap(best), "numerical optimisation")
slope = gradient(lambda v: gap(v) + lam * (v @ v - 1), best)
vanishes(r"$\nabla L$", slope, "finite differences", scale=gap(best))
