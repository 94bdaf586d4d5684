"""Exercise 7.13: re-estimation with gamma hyperpriors."""

import numpy as np
from scipy import stats
from scipy.optimize import minimize
from scipy.stats import multivariate_normal

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(713)
N, M = 7, 3
Phi = rng.normal(0.3, 0.8, (N, M))
t = Phi @ np.linspace(1.2, 2.6, M) + 0.7 * rng.normal(size=N)
alpha, beta = rng.uniform(0.3, 2.5, M), 1.7
a, b, c, d = 1.8, 0.6, 2.7, 0.35


def log_evidence(theta: Array) -> float:
    """theta holds alpha, then beta."""
    C = np.eye(N) / theta[M] + Phi / theta[:M] @ Phi.T  # (7.86)
    return float(multivariate_normal(cov=C).logpdf(t))  # (7.85)


def objective(u: Array, in_logs: bool) -> float:
    theta = np.exp(u)
    prior = np.sum(stats.gamma.logpdf(theta, [a] * M + [c], scale=[1 / b] * M + [1 / d]))
    return -float(log_evidence(theta) + prior + (u.sum() if in_logs else 0))


def claimed_update(alpha: Array, beta: float, in_logs: bool) -> Array:
    Sigma = np.linalg.inv(np.diag(alpha) + beta * Phi.T @ Phi)  # (7.83)
    m = beta * Sigma @ Phi.T @ t  # (7.82)
    gamma, misfit = 1 - alpha * np.diag(Sigma), np.sum((t - Phi @ m) ** 2)
    extra_a, extra_c = (2 * a, 2 * c) if in_logs else (2 * (a - 1), 2 * (c - 1))
    variance = (misfit + 2 * d) / (N - gamma.sum() + extra_c)
    return np.append((gamma + extra_a) / (m**2 + 2 * b), 1 / variance)


for label, in_logs in [("mode in the precisions", False), ("mode in their logarithms", True)]:
    theta = np.append(alpha, beta)
    best = np.exp(minimize(objective, np.log(theta), args=(in_logs,), jac="3-point").x)
    for _ in range(200):
        theta = claimed_update(theta[:M], theta[M], in_logs)
    agree(label, theta, best, "numerical optimisation", rtol=1e-4)
