"""Exercise 2.37: the covariance, one point at a time."""

import numpy as np
from numpy.linalg import det, inv

from labkit import agree, disagree, gradient, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(237)
N, D = 8, 3
mu = rng.normal(size=D)
X = rng.multivariate_normal(mu, random_covariance(D, rng), N)
x_N = X[-1]


def claimed_known_mean(Sigma: Array) -> Array:
    d = x_N - mu
    return np.asarray(Sigma + (np.outer(d, d) - Sigma) / N)


def claimed_estimated_mean(Sigma: Array, old_mean: Array) -> Array:
    e = x_N - old_mean
    return np.asarray(Sigma + ((N - 1) / N * np.outer(e, e) - Sigma) / N)


def claimed_gradient(Sigma: Array) -> Array:
    d = x_N - mu
    return np.asarray(inv(Sigma) @ (np.outer(d, d) - Sigma) @ inv(Sigma) / 2)


def claimed_step(Sigma: Array, G: Array) -> Array:
    return 2 / N * Sigma @ G @ Sigma


def batch(points: Array, centre: Array) -> Array:
    return np.asarray(np.mean([np.outer(x - centre, x - centre) for x in points], axis=0))


def log_density(Sigma: Array) -> float:
    Delta2 = (x_N - mu) @ inv(Sigma) @ (x_N - mu)
    return float(-(np.log(det(2 * np.pi * Sigma)) + Delta2) / 2)  # ln of (2.43)


old, new = batch(X[:-1], mu), batch(X, mu)
agree("known mean", claimed_known_mean(old), new, "direct evaluation")

updated = claimed_estimated_mean(np.cov(X[:-1].T, ddof=0), X[:-1].mean(axis=0))
agree("estimated mean", updated, np.cov(X.T, ddof=0), "direct evaluation")

G = gradient(log_density, old, step=1e-4)
agree(r"$\mathbf{G}$", claimed_gradient(old), G, "finite differences")
agree(r"$a_{N-1}[\mathbf{G}]$", claimed_step(old, G), new - old, "direct evaluation")

a = np.sum(G * (new - old)) / np.sum(G * G)  # the least-squares choice
disagree("the best scalar step", a * G, new - old, "direct evaluation")
disagree("a matrix on one side only", 2 / N * old @ old @ G, new - old, "direct evaluation")
