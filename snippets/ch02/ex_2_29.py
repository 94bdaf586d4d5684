"""Exercise 2.29: the joint covariance of the linear-Gaussian model."""

import numpy as np
from numpy.linalg import inv
from scipy.stats import multivariate_normal

from labkit import agree, hessian, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(229)
M, D = 2, 3
mu, Lambda = rng.normal(size=M), random_covariance(M, rng)
A, b, L = rng.normal(size=(D, M)), rng.normal(size=D), random_covariance(D, rng)


def claimed_covariance() -> Array:
    top = [inv(Lambda), inv(Lambda) @ A.T]
    bottom = [A @ inv(Lambda), inv(L) + A @ inv(Lambda) @ A.T]
    return np.block([top, bottom])  # (2.105)


prior, noise = multivariate_normal(mu, inv(Lambda)), multivariate_normal(np.zeros(D), inv(L))


def log_joint(z: Array) -> float:
    x, y = z[:M], z[M:]
    return float(prior.logpdf(x) + noise.logpdf(y - A @ x - b))  # (2.99) and (2.100)


R = np.block([[Lambda + A.T @ L @ A, -A.T @ L], [-L @ A, L]])  # (2.104)
curvature = -hessian(log_joint, rng.normal(size=M + D), step=0.1)

agree(r"$\mathbf{R}^{-1}$", claimed_covariance(), inv(R), "elimination")
what = r"$\operatorname{cov}[\mathbf{z}]$"
agree(what, claimed_covariance(), inv(curvature), "finite differences")
