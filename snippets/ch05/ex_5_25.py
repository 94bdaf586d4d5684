"""Exercise 5.25: gradient descent on a quadratic error, one eigenvector at a time."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, at_most, gradient
from prml.arrays import Array

rng = np.random.default_rng(525)
U = np.linalg.qr(rng.normal(size=(3, 3)))[0]
eta: Array = np.array([0.02, 0.7, 5.3])
H, best, rho, tau = (U * eta) @ U.T, rng.normal(size=3), 0.13, 14
lam = 1 / (rho * tau)


def error(w: Array) -> float:
    return float(0.4 + (w - best) @ H @ (w - best) / 2)  # (5.195)


def penalised(w: Array) -> float:
    return error(w) + lam * float(w @ w) / 2


def descend(steps: int) -> Array:
    w = np.zeros(3)
    for _ in range(steps):
        w = w - rho * gradient(error, w)  # (5.196)
    return w


def claimed_stopped() -> Array:
    return np.asarray(1 - (1 - rho * eta) ** tau)


def claimed_bounds() -> tuple[Array, Array]:
    return 1 - np.exp(-rho * tau * eta), rho * tau * eta


def claimed_decayed() -> Array:
    return np.asarray(eta / (eta + lam))


fraction, route = descend(tau) @ U / (best @ U), "gradient descent"
agree("$f_j$", claimed_stopped(), fraction, route)
lower, upper = claimed_bounds()
at_most(r"$1-e^{-\rho\tau\eta_j}\le f_j$", lower, fraction, route)
at_most(r"$f_j\le\rho\tau\eta_j$", fraction, upper, route)
agree(r"$\eta_j\ll\lambda$", [lower[0], upper[0]], [fraction[0]] * 2, route, rtol=0.02)
agree(r"$\tau=3000$", best, descend(3000), route, rtol=0.01)
ridge = minimize(penalised, best, jac="3-point", tol=1e-10).x
agree("$g_j$", claimed_decayed(), ridge @ U / (best @ U), "numerical optimisation", rtol=1e-5)
