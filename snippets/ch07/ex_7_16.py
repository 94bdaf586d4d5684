"""Exercise 7.16: the finite stationary point is a maximum."""

import numpy as np
from scipy.optimize import minimize_scalar

from labkit import agree, hessian

s, q = 1.7, -2.3


def lam(alpha: float) -> float:
    return float(np.log(alpha) - np.log(alpha + s) + q**2 / (alpha + s)) / 2  # (7.97)


def claimed_peak() -> tuple[float, float, float]:
    alpha, rho = s**2 / (q**2 - s), q**2 / s
    return alpha, -(s**2) / (2 * alpha**2 * (alpha + s) ** 2), float(rho - 1 - np.log(rho)) / 2


alpha, curvature, height = claimed_peak()
best = minimize_scalar(lambda a: -lam(a), bounds=(0.01, 50), options={"xatol": 1e-9})
measured = hessian(lambda a: lam(a[0]), np.array([best.x]))[0, 0]
agree(r"$\alpha_i^\star$", alpha, best.x, "numerical optimisation")
agree(r"$\lambda''(\alpha_i^\star)$", curvature, measured, "finite differences", rtol=1e-4)
agree(r"$\lambda(\alpha_i^\star)$", height, -best.fun, "numerical optimisation")
