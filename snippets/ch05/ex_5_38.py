"""Exercise 5.38: the predictive distribution of a linearised network."""

import numpy as np
from scipy.stats import norm

from labkit import agree_sampled, gradient, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(38)
x, beta = 0.7, 2.6
w_MAP, A = np.array([0.4, -1.3, 1.6, 0.8]), 3 * random_covariance(4, rng)


def y(w: Array) -> float:
    return float(w[3] + w[2] * np.tanh(w[0] + w[1] * x))


g = gradient(y, w_MAP)


def claimed_density(t: Array) -> Array:
    sigma2 = 1 / beta + g @ np.linalg.solve(A, g)
    return np.asarray(norm.pdf(t, y(w_MAP), np.sqrt(sigma2)))


t = np.array([-1.4, -0.3, 0.5, 1.6])
w = rng.multivariate_normal(w_MAP, np.linalg.inv(A), 400_000)  # (5.167)
integrand = norm.pdf(t, y(w_MAP) + (w - w_MAP) @ g[:, None], beta**-0.5)  # (5.171)
agree_sampled(r"$p(t|\mathbf{x},\mathcal{D})$", claimed_density(t), integrand)
