"""Exercise 2.34: the covariance that maximises the Gaussian likelihood."""

import numpy as np
from numpy.linalg import det, inv
from scipy.optimize import minimize

from labkit import agree, disagree, gradient, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(234)
N, D = 9, 3
X = rng.multivariate_normal(rng.normal(size=D), random_covariance(D, rng), N)


def log_likelihood(mu: Array, Sigma: Array) -> float:
    Delta2 = sum((x - mu) @ inv(Sigma) @ (x - mu) for x in X)
    return float(-(N * D * np.log(2 * np.pi) + N * np.log(det(Sigma)) + Delta2) / 2)  # (2.118)


def claimed_covariance() -> Array:
    mu_ML = X.sum(axis=0) / N  # (2.121)
    d = X - mu_ML
    return np.asarray(d.T @ d / N)  # (2.122)


def claimed_gradient(Sigma: Array) -> Array:
    S = claimed_covariance()
    return np.asarray(N / 2 * (inv(Sigma) @ S @ inv(Sigma) - inv(Sigma)).T)


def unpack(theta: Array) -> tuple[Array, Array]:
    """A mean, and a covariance that is symmetric and positive definite for every theta."""
    C = np.diag(np.exp(theta[D : 2 * D]))
    C[np.tril_indices(D, -1)] = theta[2 * D :]
    return theta[:D], C @ C.T


def loss(theta: Array) -> float:
    return -log_likelihood(*unpack(theta))


lopsided = random_covariance(D, rng) + rng.normal(0, 0.15, (D, D))
slope = gradient(lambda Sigma: log_likelihood(X.mean(axis=0), Sigma), lopsided)
start = np.zeros(D * (D + 3) // 2)
best = minimize(loss, start, jac="3-point", tol=1e-9).x

agree(
    r"$\partial\ln p/\partial\boldsymbol{\Sigma}$",
    claimed_gradient(lopsided),
    slope,
    "finite differences",
)
agree(
    r"$\boldsymbol{\Sigma}_\mathrm{ML}$",
    claimed_covariance(),
    unpack(best)[1],
    "numerical optimisation",
)

slip = N / 2 * (inv(lopsided) @ inv(lopsided) @ claimed_covariance() - inv(lopsided)).T
disagree("a slip: both inverses on one side", slip, slope, "finite differences")
