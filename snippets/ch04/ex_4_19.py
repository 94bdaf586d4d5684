"""Exercise 4.19: the gradient and Hessian of the probit log likelihood."""

import numpy as np
from scipy.optimize import minimize
from scipy.stats import norm

from labkit import agree, disagree, exceeds, gradient, hessian
from prml.arrays import Array

rng = np.random.default_rng(419)
N, M = 17, 3
Phi, t = rng.normal(0.3, 0.9, (N, M)), rng.integers(0, 2, N)
w = np.array([0.7, -0.4, 0.5])


def log_likelihood(w: Array) -> float:
    y = norm.cdf(Phi @ w)  # (4.111), (4.114)
    return float(np.log(np.where(t == 1, y, 1 - y)).sum())


def error(w: Array) -> float:
    return -log_likelihood(w)


def claimed_e(a: Array) -> Array:
    y, g = norm.cdf(a), norm.pdf(a)
    return np.asarray((t - y) * g / (y * (1 - y)))


def claimed_gradient(w: Array) -> Array:
    return claimed_e(Phi @ w) @ Phi


def claimed_hessian(w: Array) -> Array:
    a = Phi @ w
    e = claimed_e(a)
    return -(Phi.T * (e * (e + a))) @ Phi


def claimed_newton_step(w: Array) -> Array:
    a = Phi @ w
    e = claimed_e(a)
    R = np.diag(e * (e + a))
    z = a + np.linalg.solve(R, e)
    return np.asarray(np.linalg.solve(Phi.T @ R @ Phi, Phi.T @ R @ z), dtype=float)


slope, curvature = gradient(log_likelihood, w), hessian(log_likelihood, w)
agree(r"$\nabla L$", claimed_gradient(w), slope, "finite differences")
agree(r"$\nabla\nabla L$", claimed_hessian(w), curvature, "finite differences")
exceeds(r"$\lambda_{\min}(-\nabla\nabla L)>0$", np.linalg.eigvalsh(-curvature)[0], 0, "eigenvalues")

fitted = w
for _ in range(6):
    fitted = claimed_newton_step(fitted)
best = minimize(error, w, jac="3-point", tol=1e-9).x
agree("six IRLS steps", fitted, best, "numerical optimisation", rtol=1e-5)

logistic_form = (t - norm.cdf(Phi @ w)) @ Phi
disagree("a slip: the logistic gradient", logistic_form, slope, "finite differences")
