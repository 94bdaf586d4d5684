"""Exercise 1.9: the mode of a Gaussian."""

import numpy as np
from scipy.optimize import minimize, minimize_scalar
from scipy.stats import multivariate_normal, norm

from labkit import agree, at_most, gradient, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(19)
mu, Sigma = np.array([0.8, -1.7, 2.4]), random_covariance(3, rng)
gaussian = multivariate_normal(mu, Sigma)


def claimed_mode(mu: Array) -> Array:
    return mu


def claimed_gradient_of_log(x: Array) -> Array:
    return np.asarray(-np.linalg.solve(Sigma, x - mu), dtype=float)


def negative_log_density(x: Array) -> float:
    return -float(gaussian.logpdf(x))


route = "numerical optimisation"
top = minimize_scalar(lambda x: -norm.logpdf(x, mu[0], 1.6)).x
agree("$D=1$", claimed_mode(mu[:1]), [top], route)

start = rng.normal(size=3)
best = minimize(negative_log_density, start, jac="3-point", tol=1e-9).x
agree("$D=3$", claimed_mode(mu), best, route)

slope = gradient(gaussian.logpdf, start)
agree(r"$\nabla\ln\mathcal{N}$", claimed_gradient_of_log(start), slope, "finite differences")
elsewhere, peak = gaussian.pdf(rng.normal(mu, 2, (20_000, 3))), gaussian.pdf(claimed_mode(mu))
at_most("density at 20,000 other points", elsewhere, peak, "direct evaluation")
