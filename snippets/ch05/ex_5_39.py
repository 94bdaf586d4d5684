"""Exercise 5.39: the Laplace evidence of a regression network."""

import numpy as np
from scipy.optimize import minimize
from scipy.stats import multivariate_normal, norm

from labkit import agree, hessian
from prml.arrays import Array

rng = np.random.default_rng(39)
N, W, alpha, beta = 11, 3, 0.4, 30.0
x = rng.uniform(-2, 2, N)
t = 1.5 * np.tanh(1.2 * x - 0.4) + rng.normal(0, beta**-0.5, N)
Phi = np.tanh(np.outer(x, [0.5, 1.1, -2.0]) + np.array([0.3, -0.6, 0.9]))


def y(w: Array, linear: bool) -> Array:
    return Phi @ w if linear else np.asarray(w[2] * np.tanh(w[0] + w[1] * x))


def log_f(w: Array, linear: bool) -> float:
    likelihood = np.sum(norm.logpdf(t, y(w, linear), beta**-0.5))  # (5.163)
    return float(likelihood + norm.logpdf(w, 0, alpha**-0.5).sum())  # (5.162)


def mode(linear: bool) -> Array:
    def objective(w: Array) -> float:
        return -log_f(w, linear)

    return np.asarray(minimize(objective, np.ones(W)).x)


def claimed_log_evidence(w_MAP: Array, linear: bool) -> float:
    H = hessian(lambda w: np.sum((y(w, linear) - t) ** 2) / 2, w_MAP)
    A = alpha * np.eye(W) + beta * H
    E = beta / 2 * np.sum((y(w_MAP, linear) - t) ** 2) + alpha / 2 * w_MAP @ w_MAP
    constants = W / 2 * np.log(alpha) + N / 2 * np.log(beta) - N / 2 * np.log(2 * np.pi)
    return float(-E - np.linalg.slogdet(A)[1] / 2 + constants)


w_MAP = mode(False)
curvature = -hessian(lambda w: log_f(w, False), w_MAP)
peak = log_f(w_MAP, False) - np.linalg.slogdet(curvature / (2 * np.pi))[1] / 2  # (4.135)
agree("all weights free", claimed_log_evidence(w_MAP, False), peak, "finite differences", rtol=1e-5)
exact = multivariate_normal.logpdf(t, cov=np.eye(N) / beta + Phi @ Phi.T / alpha)
agree("first layer fixed", claimed_log_evidence(mode(True), True), exact, "the exact marginal")
