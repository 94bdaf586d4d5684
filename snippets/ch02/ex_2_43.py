"""Exercise 2.43: the generalised Gaussian and its log likelihood."""

import numpy as np
from scipy.special import gamma
from scipy.stats import norm

from labkit import agree, integral
from prml.arrays import Array

rng = np.random.default_rng(243)
N, sigma2, powers = 7, 0.8, [0.7, 1.4, 3.3]
x, t, w = rng.uniform(-1, 2, N), rng.normal(0.3, 1.1, N), rng.normal(size=3)
y = w[0] + w[1] * np.tanh(w[2] * x)  # the model need not be linear


def claimed_density(x: Array, q: float) -> Array:
    constant = q / (2 * (2 * sigma2) ** (1 / q) * gamma(1 / q))
    return np.asarray(constant * np.exp(-(np.abs(x) ** q) / (2 * sigma2)))  # (2.293)


def claimed_log_likelihood(q: float) -> float:
    const = N * np.log(q / (2 * gamma(1 / q)))
    error = np.sum(np.abs(y - t) ** q)
    return float(-error / (2 * sigma2) - N / q * np.log(2 * sigma2) + const)  # (2.295)


def claimed_variance(q: float) -> float:
    return float((2 * sigma2) ** (2 / q) * gamma(3 / q) / gamma(1 / q))


def numerically(q: float) -> tuple[float, float, float]:
    """The total probability, the log likelihood and the variance."""

    def shape(x: float) -> float:
        return float(np.exp(-(abs(x) ** q) / (2 * sigma2)))

    Z = integral(shape)
    log_likelihood = sum(np.log(shape(noise) / Z) for noise in t - y)
    variance = integral(lambda x: x**2 * shape(x)) / Z
    return integral(lambda x: claimed_density(x, q)), log_likelihood, variance


totals, logs, variances = np.array([numerically(q) for q in powers]).T
agree("total probability", np.ones(len(powers)), totals, "quadrature")
agree("$q=2$", claimed_density(x, 2), norm.pdf(x, 0, np.sqrt(sigma2)), "direct evaluation")
agree("log likelihood", [claimed_log_likelihood(q) for q in powers], logs, "quadrature")
agree("variance", [claimed_variance(q) for q in powers], variances, "quadrature")
