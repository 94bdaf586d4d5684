"""Exercise 9.22: the M step of the relevance vector machine for regression."""

from itertools import product

import numpy as np
from scipy.optimize import minimize
from scipy.stats import norm

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(22)
N, M, alpha, beta = 7, 4, np.array([0.4, 2.3, 6.1, 1.5]), 2.6
Phi, t = rng.normal(0.4, 0.9, (N, M)), rng.normal(0.8, 1.5, N)
Sigma = np.linalg.inv(np.diag(alpha) + beta * Phi.T @ Phi)
m = beta * Sigma @ Phi.T @ t
gamma = 1 - alpha * np.diag(Sigma)  # (7.89)
# Two-point Gauss-Hermite quadrature on each axis: equal weights, and exact for a quadratic.
W = m + np.array(list(product([-1, 1], repeat=M))) @ np.linalg.cholesky(Sigma).T


def Q(precisions: Array) -> float:
    """(9.66) as a function of (alpha_1, ..., alpha_M, beta)."""
    sd = precisions**-0.5
    log_prior = np.sum(norm.logpdf(W, scale=sd[:M]), axis=1)
    return float(np.mean(log_prior + norm.logpdf(t, W @ Phi.T, sd[M]).sum(axis=1)))


def claimed_alpha() -> Array:
    return np.asarray(1 / (m**2 + np.diag(Sigma)))  # (9.67)


def claimed_extra_error() -> float:
    return float(gamma.sum() / beta)


def claimed_variance() -> float:
    return float((np.sum((t - Phi @ m) ** 2) + claimed_extra_error()) / N)  # (9.68)


def loss(u: Array) -> float:
    return -Q(np.exp(u))


best = np.exp(minimize(loss, np.zeros(M + 1), jac="3-point", tol=1e-8).x)
spread = np.var(W @ Phi.T, axis=0).sum()
circular = np.sum((t - Phi @ m) ** 2) / (N - gamma.sum())

route = "numerical optimisation"
agree(r"$\alpha_i^\mathrm{new}$", claimed_alpha(), best[:M], route)
agree(r"$\beta^{-1}\sum_i\gamma_i$", claimed_extra_error(), spread, "quadrature")
agree(r"$1/\beta^\mathrm{new}$", claimed_variance(), 1 / best[M], route)
disagree(r"a slip: the new $\beta$ on both sides", circular, 1 / best[M], route)
