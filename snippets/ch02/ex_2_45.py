"""Exercise 2.45: the Wishart posterior over a precision matrix."""

import numpy as np
from numpy.linalg import inv
from scipy.stats import multivariate_normal, wishart

from labkit import agree, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(245)
N, D, nu = 7, 3, 4.6
mu, W = rng.normal(size=D), random_covariance(D, rng)
X = rng.multivariate_normal(mu, random_covariance(D, rng), N)


def claimed_parameters() -> tuple[Array, float]:
    S = (X - mu).T @ (X - mu) / N
    return np.asarray(inv(inv(W) + N * S)), nu + N


def log_joint(Lambda: Array) -> float:
    log_likelihood = multivariate_normal(mu, inv(Lambda)).logpdf(X).sum()
    return float(wishart(nu, W).logpdf(Lambda) + log_likelihood)


# Two normalised densities are equal if their ratios between points are: p(X) cancels.
points = [random_covariance(D, rng) for _ in range(13)]
bayes = np.diff([log_joint(Lambda) for Lambda in points])


def log_ratios(W_N: Array, nu_N: float) -> Array:
    return np.diff([wishart(nu_N, W_N).logpdf(Lambda) for Lambda in points])


W_N, nu_N = claimed_parameters()
agree("log ratios of the posterior", log_ratios(W_N, nu_N), bayes, "Bayes' theorem")
disagree(r"a slip: $\nu+N/2$", log_ratios(W_N, nu + N / 2), bayes, "Bayes' theorem")

slip = W + (X - mu).T @ (X - mu)
disagree(r"a slip: $\mathbf{W}+N\mathbf{S}$", log_ratios(slip, nu_N), bayes, "Bayes' theorem")
