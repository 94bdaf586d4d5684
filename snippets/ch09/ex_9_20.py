"""Exercise 9.20: the M step for the prior precision of Bayesian linear regression."""

from itertools import product

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.stats import multivariate_normal, norm

from labkit import agree, at_most, disagree

rng = np.random.default_rng(20)
N, M, alpha, beta = 5, 3, 1.7, 0.6
Phi, t = rng.normal(0.4, 0.9, (N, M)), rng.normal(0.8, 1.5, N)
S = np.linalg.inv(alpha * np.eye(M) + beta * Phi.T @ Phi)
m = beta * S @ Phi.T @ t
# Two-point Gauss-Hermite quadrature on each axis: equal weights, and exact for a quadratic.
W = m + np.array(list(product([-1, 1], repeat=M))) @ np.linalg.cholesky(S).T


def Q(a: float) -> float:
    log_prior = norm.logpdf(W, scale=a**-0.5).sum(axis=1)
    return float(np.mean(log_prior + norm.logpdf(t, W @ Phi.T, beta**-0.5).sum(axis=1)))


def log_evidence(a: float) -> float:
    return float(multivariate_normal.logpdf(t, cov=np.eye(N) / beta + Phi @ Phi.T / a))


def claimed_square() -> float:
    return float(m @ m + np.trace(S))


def claimed_alpha() -> float:
    return M / claimed_square()  # (9.63)


best = np.exp(minimize_scalar(lambda u: -Q(np.exp(u))).x)

what = r"$\mathbb{E}[\mathbf{w}^\mathrm{T}\mathbf{w}]$"
agree(what, claimed_square(), np.mean(np.sum(W**2, axis=1)), "quadrature")
agree(r"$\alpha$", claimed_alpha(), best, "numerical optimisation")
before, after = log_evidence(alpha), log_evidence(claimed_alpha())
at_most("log evidence before and after", before, after, "direct evaluation")
disagree("a slip: leaving out the trace", M / (m @ m), best, "numerical optimisation")
