"""Exercise 6.1: the dual of the dual is the primal."""

import numpy as np
from scipy.linalg import orth
from scipy.optimize import minimize

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(61)
N, M, lam = 7, 3, 0.43
Phi, t = rng.normal(0.3, 0.8, (N, M)), rng.normal(0.5, 1.2, N)
K = Phi @ Phi.T


def primal(w: Array) -> float:
    return float(np.sum((Phi @ w - t) ** 2) / 2 + lam / 2 * w @ w)  # (6.2)


def dual(a: Array) -> float:
    return float(a @ K @ K @ a / 2 - a @ K @ t + t @ t / 2 + lam / 2 * a @ K @ a)  # (6.7)


def claimed_a(u: Array) -> Array:
    return Phi @ u


def claimed_w(u: Array) -> Array:
    return Phi.T @ Phi @ u


def claimed_remainder(t_perp: Array) -> Array:
    return t_perp / lam


def second_dual(u: Array) -> float:
    return dual(claimed_a(u))


a = np.linalg.solve(K + lam * np.eye(N), t).astype(np.float64)  # (6.8)
u = rng.normal(size=M)
best_u = minimize(second_dual, u, jac="3-point", tol=1e-9).x
best_w = minimize(primal, u, jac="3-point", tol=1e-9).x
Q = orth(Phi)
perp = np.eye(N) - Q @ Q.T

route = "numerical optimisation"
agree(r"$\min J(\boldsymbol\Phi\mathbf{u})$", dual(claimed_a(best_u)), dual(a), route)
agree(r"$J(\mathbf{w})$", primal(claimed_w(u)), dual(claimed_a(u)), "direct evaluation")
agree(r"$\mathbf{w}$", claimed_w(best_u), best_w, route)
agree(r"$\mathbf{a}_\perp$", claimed_remainder(perp @ t), perp @ a, "direct evaluation")
disagree("(6.8) as a combination of features", claimed_a(best_u), a, "direct evaluation")
