"""Exercise 2.30: the joint mean of the linear-Gaussian model."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(230)
M, D = 2, 3
mu, Lambda = rng.normal(size=M), random_covariance(M, rng)
A, b, L = rng.normal(size=(D, M)), rng.normal(size=D), random_covariance(D, rng)


def claimed_mean() -> Array:
    return np.concatenate([mu, A @ mu + b])  # (2.108)


def minus_log_joint(z: Array) -> float:
    """Up to a constant, from (2.99) and (2.100)."""
    x, y = z[:M], z[M:]
    noise = y - A @ x - b
    return float((x - mu) @ Lambda @ (x - mu) + noise @ L @ noise) / 2


R = np.block([[Lambda + A.T @ L @ A, -A.T @ L], [-L @ A, L]])  # (2.104)
solved = np.linalg.solve(R, np.concatenate([Lambda @ mu - A.T @ L @ b, L @ b]))  # (2.107)
peak = minimize(minus_log_joint, np.zeros(M + D), jac="3-point", tol=1e-10).x

agree(r"$\mathbb{E}[\mathbf{z}]$", claimed_mean(), solved, "elimination")
agree("mode", claimed_mean(), peak, "numerical optimisation")
