"""Exercise 6.18: conditional density, mean and variance of a Gaussian Parzen estimate."""

import numpy as np
from scipy.stats import multivariate_normal, norm

from labkit import agree, disagree, integral
from prml.arrays import Array

x_n, t_n = np.array([-0.9, -0.1, 0.4, 0.8, 1.7]), np.array([0.7, 2.2, -0.6, 1.4, 3.1])
sigma, x = 0.6, 0.27
f = multivariate_normal([0, 0], sigma**2 * np.eye(2))


def joint(t: float) -> float:
    return float(f.pdf(np.column_stack([x - x_n, t - t_n])).mean())  # (6.42)


def claimed_k() -> Array:
    g = np.exp(-((x - x_n) ** 2) / (2 * sigma**2))
    return np.asarray(g / g.sum())


def claimed_density(t: float) -> float:
    return float(claimed_k() @ norm.pdf(t, t_n, sigma))


def claimed_mean() -> float:
    return float(claimed_k() @ t_n)


def claimed_variance() -> float:
    return float(sigma**2 + claimed_k() @ t_n**2 - claimed_mean() ** 2)


p_x = integral(joint, -8, 10)
mean = integral(lambda t: t * joint(t), -8, 10) / p_x
variance = integral(lambda t: (t - mean) ** 2 * joint(t), -8, 10) / p_x
targets = [-0.8, 0.5, 2.6]
density = [joint(t) / p_x for t in targets]

agree(r"$p(t\mid x)$", [claimed_density(t) for t in targets], density, "quadrature")
agree("mean", claimed_mean(), mean, "quadrature")
agree("variance", claimed_variance(), variance, "quadrature")
disagree("a slip: the variance of one component", sigma**2, variance, "quadrature")
