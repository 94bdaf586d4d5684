"""Exercise 6.14: the Fisher kernel for the mean of a Gaussian."""

from itertools import product

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree, gradient, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(614)
D = 3
mu, S, X = rng.normal(0.5, 1, D), random_covariance(D, rng), rng.normal(0, 1.5, (5, D))


def claimed_information() -> Array:
    return np.asarray(np.linalg.inv(S))


def claimed_kernel() -> Array:
    return np.asarray((X - mu) @ np.linalg.solve(S, (X - mu).T))


def scores(X: Array) -> Array:
    return gradient(lambda m: multivariate_normal.logpdf(X, m, S), mu)  # (6.32)


z, w = np.polynomial.hermite_e.hermegauss(5)
nodes = mu + np.array(list(product(z, repeat=D))) @ np.linalg.cholesky(S).T
weights = np.prod(list(product(w / w.sum(), repeat=D)), axis=1)
F = scores(nodes).T @ (weights[:, None] * scores(nodes))  # (6.34)
K = scores(X) @ np.linalg.solve(F, scores(X).T)  # (6.33)
agree(r"$\mathbf{F}$", claimed_information(), F, "quadrature")
agree("$k$", claimed_kernel(), K, "finite differences")
