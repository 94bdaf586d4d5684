"""Exercise 2.15: the entropy of a multivariate Gaussian."""

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(215)
D = 3
mu, Sigma = rng.normal(size=D), random_covariance(D, rng)


def claimed_mean_square_distance() -> float:
    return D


def claimed_entropy(Sigma: Array) -> float:
    return float(np.log(np.linalg.det(Sigma)) / 2 + D / 2 * (1 + np.log(2 * np.pi)))  # (2.283)


axis, step = np.linspace(-13, 13, 53, retstep=True)
X = np.stack(np.meshgrid(*[axis] * D), axis=-1).reshape(-1, D)
log_p = multivariate_normal(mu, Sigma).logpdf(X)
mass = np.exp(log_p) * step**D
Delta2 = np.sum((X - mu) * np.linalg.solve(Sigma, (X - mu).T).T, axis=1)  # (2.44)

agree(r"$\mathbb{E}[\Delta^2]$", claimed_mean_square_distance(), mass @ Delta2, "quadrature")
agree(r"$\mathrm{H}[\mathbf{x}]$", claimed_entropy(Sigma), -mass @ log_p, "quadrature")
