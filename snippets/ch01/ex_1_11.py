"""Exercise 1.11: maximum likelihood for a Gaussian."""

import numpy as np
from scipy.optimize import minimize
from scipy.stats import norm

from labkit import agree, disagree, gradient
from prml.arrays import Array

N = 7
x = np.random.default_rng(111).normal(1.4, 1.9, N)


def log_likelihood(theta: Array) -> float:
    return float(norm.logpdf(x, theta[0], np.sqrt(theta[1])).sum())


def loss(theta: Array) -> float:
    return -log_likelihood(theta)


def claimed_gradient(mu: float, v: float) -> list[float]:
    return [np.sum(x - mu) / v, np.sum((x - mu) ** 2) / (2 * v**2) - N / (2 * v)]


def claimed_estimates() -> tuple[float, float]:
    mu_ml = np.sum(x) / N  # (1.55)
    return mu_ml, np.sum((x - mu_ml) ** 2) / N  # (1.56)


slope = gradient(log_likelihood, [0.3, 1.7])
agree(r"$\partial L/\partial(\mu,v)$", claimed_gradient(0.3, 1.7), slope, "finite differences")

bounds = [(-20, 20), (0.01, 50)]
best = minimize(loss, [0.3, 1.7], jac="3-point", bounds=bounds, tol=1e-14).x
mu_ml, variance_ml = claimed_estimates()
route = "numerical optimisation"
agree(r"$\mu_\mathrm{ML}$", mu_ml, best[0], route)
agree(r"$\sigma^2_\mathrm{ML}$", variance_ml, best[1], route)
disagree("a slip: dividing by $N-1$", x.var(ddof=1), best[1], route)
