"""Exercise 5.3: regression with correlated noise on the outputs."""

import numpy as np
from scipy.optimize import minimize
from scipy.stats import multivariate_normal

from labkit import agree, disagree, gradient
from prml.arrays import Array
from prml.network import Network

rng, net, N = np.random.default_rng(53), Network(1, 3, 2), 13
X, T, w = rng.normal(size=(N, 1)), rng.normal(0.4, 1.3, (N, 2)), rng.normal(size=net.W)
Sigma = np.array([[1.7, -0.6], [-0.6, 0.5]])


def residuals(w: Array) -> Array:
    return net.forward(w, X)[0] - T


def negative_log_likelihood(w: Array, Sigma: Array) -> float:
    return -float(multivariate_normal(cov=Sigma).logpdf(residuals(w)).sum())  # (5.192)


def claimed_error(w: Array) -> float:
    return float(sum(r @ np.linalg.solve(Sigma, r) for r in residuals(w)) / 2)


def claimed_covariance() -> Array:
    return residuals(w).T @ residuals(w) / N


def covariance(p: Array) -> Array:
    L = np.array([[np.exp(p[0]), 0], [p[1], np.exp(p[2])]])
    return np.asarray(L @ L.T)


def objective(p: Array) -> float:
    return negative_log_likelihood(w, covariance(p))


slope = gradient(lambda v: negative_log_likelihood(v, Sigma), w)
agree(r"$\nabla E$", gradient(claimed_error, w), slope, "finite differences")
best = minimize(objective, np.zeros(3), jac="3-point").x
agree(r"$\Sigma$", claimed_covariance(), covariance(best), "numerical optimisation", rtol=1e-4)
disagree("a slip: ignoring the covariance", net.error(w, X, T)[1], slope, "finite differences")
