"""Exercise 2.39: the posterior over a Gaussian's mean, one point at a time."""

import numpy as np
from scipy.stats import norm

from labkit import agree

sigma2, mu_0, sigma2_0 = 1.7, -1.2, 0.8
x = np.random.default_rng(239).normal(2.1, np.sqrt(sigma2), 6)


def claimed_update(mean: float, variance: float, x_N: float) -> tuple[float, float]:
    new_mean = (sigma2 * mean + variance * x_N) / (variance + sigma2)
    return new_mean, 1 / (1 / variance + 1 / sigma2)


def claimed_gain(N: int) -> float:
    return 1 / (N + sigma2 / sigma2_0)


def all_at_once(N: int) -> tuple[float, float]:
    """The posterior mean and variance after N points, from Bayes' theorem on a grid."""
    mu = np.linspace(-10, 10, 401)
    weights = norm.pdf(x[:N, None], mu, np.sqrt(sigma2)).prod(axis=0)
    weights *= norm.pdf(mu, mu_0, np.sqrt(sigma2_0))
    mean = np.average(mu, weights=weights)
    return float(mean), float(np.average((mu - mean) ** 2, weights=weights))


path = [(mu_0, sigma2_0)]
for x_N in x:
    path.append(claimed_update(*path[-1], x_N))
sequential = np.array(path)
means, variances = np.array([all_at_once(N) for N in range(len(x) + 1)]).T
gains = [claimed_gain(N) for N in range(1, len(x) + 1)]

agree(r"$\mu_N$", sequential[1:, 0], means[1:], "quadrature")
agree(r"$\sigma_N^2$", sequential[1:, 1], variances[1:], "quadrature")
agree("$K_N$", gains, np.diff(means) / (x - means[:-1]), "quadrature")
