"""Exercise 9.21: the M step for the noise precision of Bayesian linear regression."""

from itertools import product

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.stats import multivariate_normal, norm

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(21)
N, M, alpha, beta = 7, 3, 1.7, 2.6
Phi, t = rng.normal(0.4, 0.9, (N, M)), rng.normal(0.8, 1.5, N)


def posterior(beta: float) -> tuple[Array, Array]:
    S = np.linalg.inv(alpha * np.eye(M) + beta * Phi.T @ Phi)
    return beta * S @ Phi.T @ t, np.asarray(S, dtype=float)


def claimed_variance(beta: float) -> float:
    m, S = posterior(beta)
    return float((np.sum((t - Phi @ m) ** 2) + np.trace(Phi @ S @ Phi.T)) / N)


def claimed_variance_by_gamma(beta: float) -> float:
    m, S = posterior(beta)
    gamma = M - alpha * np.trace(S)  # (9.64)
    return float((np.sum((t - Phi @ m) ** 2) + gamma / beta) / N)


m, S = posterior(beta)
# Two-point Gauss-Hermite quadrature on each axis: equal weights, and exact for a quadratic.
W = m + np.array(list(product([-1, 1], repeat=M))) @ np.linalg.cholesky(S).T


def Q(variance: float) -> float:
    log_prior = norm.logpdf(W, scale=alpha**-0.5).sum(axis=1)
    return float(np.mean(log_prior + norm.logpdf(t, W @ Phi.T, variance**0.5).sum(axis=1)))


def log_evidence(variance: float) -> float:
    return float(multivariate_normal.logpdf(t, cov=variance * np.eye(N) + Phi @ Phi.T / alpha))


best = np.exp(minimize_scalar(lambda u: -Q(np.exp(u))).x)
peak = np.exp(minimize_scalar(lambda u: -log_evidence(np.exp(u))).x)
limit = 1 / beta
for _ in range(60):
    limit = claimed_variance(1 / limit)

route = "numerical optimisation"
agree(r"$1/\beta^\mathrm{new}$", claimed_variance(beta), best, route)
agree(r"the form with $\gamma$", claimed_variance_by_gamma(beta), best, route)
agree("the limit maximises the evidence", limit, peak, route)
disagree("a slip: leaving out the trace", np.mean((t - Phi @ m) ** 2), best, route)
