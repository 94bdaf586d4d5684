"""Exercise 8.7: the moments of a three-node chain, from its log density."""

import numpy as np
from scipy.stats import norm

from labkit import agree, gradient, hessian
from prml.arrays import Array

w21, w32, b1, b2, b3, v1, v2, v3 = 0.7, -1.3, 0.4, -0.9, 1.6, 0.6, 1.7, 0.35


def claimed_mean() -> Array:
    return np.array([b1, b2 + w21 * b1, b3 + w32 * b2 + w32 * w21 * b1])


def claimed_covariance() -> Array:
    s = v2 + w21**2 * v1
    first = [v1, w21 * v1, w32 * w21 * v1]
    return np.array([first, [first[1], s, w32 * s], [first[2], w32 * s, v3 + w32**2 * s]])


def log_p(x: Array) -> float:
    means = [b1, w21 * x[0] + b2, w32 * x[1] + b3]
    return float(np.sum(norm.logpdf(x, means, np.sqrt([v1, v2, v3]))))  # (8.11)


Sigma = np.linalg.inv(-hessian(log_p, np.zeros(3)))
mu = Sigma @ gradient(log_p, np.zeros(3))
agree(r"$\boldsymbol{\mu}$", claimed_mean(), mu, "finite differences", rtol=1e-5)
agree(r"$\boldsymbol{\Sigma}$", claimed_covariance(), Sigma, "finite differences", rtol=1e-5)
