"""Exercise 2.32: integrate x out of the linear-Gaussian model."""

import numpy as np
from numpy.linalg import inv
from scipy.stats import multivariate_normal

from labkit import agree, gradient, hessian, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(232)
M, D = 2, 3
mu, Lambda = rng.normal(size=M), random_covariance(M, rng)
A, b, L = rng.normal(0, 0.7, (D, M)), rng.normal(size=D), random_covariance(D, rng)


def claimed_precision() -> Array:
    P = Lambda + A.T @ L @ A
    return np.asarray(L - L @ A @ inv(P) @ A.T @ L)


def claimed_linear_term() -> Array:
    return claimed_precision() @ (A @ mu + b)


def claimed_density(y: Array) -> Array:
    mean, covariance = A @ mu + b, inv(L) + A @ inv(Lambda) @ A.T  # (2.109), (2.110)
    return np.asarray(multivariate_normal(mean, covariance).pdf(y))


axis, step = np.linspace(-12, 12, 97, retstep=True)
X = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, M)
prior = multivariate_normal(mu, inv(Lambda)).pdf(X)  # (2.99)
noise = multivariate_normal(np.zeros(D), inv(L))


def log_marginal(y: Array) -> float:
    return float(np.log(prior @ noise.pdf(y - X @ A.T - b) * step**M))  # (2.100)


origin, Y = np.zeros(D), rng.normal(size=(12, D))
route = "quadrature and finite differences"
agree(r"$\mathbf{K}$", claimed_precision(), -hessian(log_marginal, origin), route)
agree("the linear term", claimed_linear_term(), gradient(log_marginal, origin), route)
agree(r"$p(\mathbf{y})$", claimed_density(Y), np.exp([log_marginal(y) for y in Y]), "quadrature")
