"""Exercise 7.12: re-estimating the hyperparameters."""

import numpy as np
from scipy.optimize import minimize
from scipy.stats import multivariate_normal

from labkit import agree, gradient
from prml.arrays import Array

rng = np.random.default_rng(712)
N, M = 7, 3
Phi = rng.normal(0.3, 0.8, (N, M))
t = Phi @ np.linspace(1.2, 2.6, M) + 0.7 * rng.normal(size=N)
alpha, beta = rng.uniform(0.3, 2.5, M), 1.7


def log_evidence(theta: Array) -> float:
    """theta holds alpha, then beta."""
    C = np.eye(N) / theta[M] + Phi / theta[:M] @ Phi.T  # (7.86)
    return float(multivariate_normal(cov=C).logpdf(t))  # (7.85)


def negative_evidence(log_theta: Array) -> float:
    return -log_evidence(np.exp(log_theta))


def claimed_gradient_and_update(alpha: Array, beta: float) -> tuple[Array, Array]:
    Sigma = np.linalg.inv(np.diag(alpha) + beta * Phi.T @ Phi)  # (7.83)
    m = beta * Sigma @ Phi.T @ t  # (7.82)
    gamma, misfit = 1 - alpha * np.diag(Sigma), np.sum((t - Phi @ m) ** 2)
    slope = np.append(gamma / alpha - m**2, (N - gamma.sum()) / beta - misfit) / 2
    return slope, np.append(gamma / m**2, (N - gamma.sum()) / misfit)


theta = np.append(alpha, beta)
slope = claimed_gradient_and_update(alpha, beta)[0]
agree(r"$\nabla L$", slope, gradient(log_evidence, theta), "finite differences")
start: Array = np.log(theta)
best = np.exp(minimize(negative_evidence, start, jac="3-point").x)
for _ in range(200):
    theta = claimed_gradient_and_update(theta[:M], theta[M])[1]
agree(r"$\boldsymbol{\alpha}^\star,\beta^\star$", theta, best, "numerical optimisation", rtol=1e-3)
