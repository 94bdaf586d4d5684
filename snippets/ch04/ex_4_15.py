"""Exercise 4.15: the logistic error is strictly convex if Phi has full column rank."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from labkit import agree, at_most, exceeds, hessian, vanishes
from prml.arrays import Array

rng = np.random.default_rng(415)
N, M = 23, 3
Phi, t = rng.normal(0.3, 1.1, (N, M)), rng.integers(0, 2, N)  # the classes overlap
w, directions = rng.normal(size=M), rng.normal(size=(5, M))


def error(w: Array, Phi: Array = Phi) -> float:
    a = Phi @ w
    return float(-np.sum(t * log_expit(a) + (1 - t) * log_expit(-a)))  # (4.90)


def claimed_quadratic_form(u: Array) -> float:
    y = expit(Phi @ w)
    return float(np.sum(y * (1 - y) * (Phi @ u) ** 2))


H = hessian(error, w)
forms = [claimed_quadratic_form(u) for u in directions]
numerical = [u @ H @ u for u in directions]
agree(r"$\mathbf{u}^\mathrm{T}\mathbf{H}\mathbf{u}$", forms, numerical, "finite differences")
exceeds(r"$\lambda_{\min}(\mathbf{H})>0$", np.linalg.eigvalsh(H)[0], 0, "eigenvalues")

ends = rng.normal(size=(200, 2, M))
graph = [error(0.3 * p + 0.7 * q) for p, q in ends]
chord = [0.3 * error(p) + 0.7 * error(q) for p, q in ends]
at_most("convex: graph below chord", graph, chord, "sampling")
exceeds("as printed, concave: chord below graph", chord, graph, "sampling")

first, second = (minimize(error, 5 * u, jac="3-point", tol=1e-9).x for u in directions[:2])
agree("minima from two distant starts", first, second, "numerical optimisation", rtol=1e-4)

redundant = np.column_stack([Phi, Phi[:, 0] - 2 * Phi[:, 2]])
spectrum = np.linalg.eigvalsh(hessian(lambda v: error(v, redundant), np.append(w, 0.4)))
vanishes(
    r"$\lambda_{\min}$ with a redundant feature", spectrum[0], "eigenvalues", scale=spectrum[1]
)
