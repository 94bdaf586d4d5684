"""Exercise 6.16: a minimiser lies in the span of the training features."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, exceeds
from prml.arrays import Array

rng = np.random.default_rng(616)
N, M = 3, 7
Phi, t = rng.normal(0.2, 1.0, (N, M)), rng.normal(0.5, 1.5, N)


def f(y: Array) -> float:
    return float(np.sum(np.log1p((y - t) ** 2)) + np.sin(y[0] * y[1]))  # not convex


def g(s: float) -> float:
    return float(0.4 * np.sqrt(1 + s))


def unpenalised(w: Array) -> float:
    return f(Phi @ w)


def J(w: Array) -> float:
    return f(Phi @ w) + g(float(w @ w))  # (6.97)


def in_span(w: Array) -> Array:
    return np.asarray(Phi.T @ np.linalg.lstsq(Phi.T, w)[0])


def claimed_saving(w_par: Array, w_perp: Array) -> float:
    return g(float(w_par @ w_par + w_perp @ w_perp)) - g(float(w_par @ w_par))


w = rng.normal(size=M)
saving = claimed_saving(in_span(w), w - in_span(w))
agree(r"$J(\mathbf{w})-J(\mathbf{w}_\parallel)$", saving, J(w) - J(in_span(w)), "direct evaluation")

route = "numerical optimisation"
best = minimize(J, w, jac="3-point", tol=1e-10).x
agree(r"$\mathbf{w}_\parallel=\mathbf{w}$", in_span(best), best, route, rtol=1e-4)
flat = minimize(unpenalised, w).x
exceeds(
    r"$\|\mathbf{w}\|^2>\|\mathbf{w}_\parallel\|^2,\ g=0$", flat @ flat, flat @ in_span(flat), route
)
