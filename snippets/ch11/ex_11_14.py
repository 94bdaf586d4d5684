"""Exercise 11.14: over-relaxation keeps the mean and the variance."""

import numpy as np
from scipy.stats import norm

from labkit import agree, disagree, integral
from prml.arrays import Array

mu, sigma, alpha = 1.4, 0.6, -0.7


def claimed_moments() -> tuple[float, float]:
    return mu, sigma**2


def update(z: Array | float, nu: Array | float) -> Array:
    return np.asarray(mu + alpha * (z - mu) + sigma * np.sqrt(1 - alpha**2) * nu)  # (11.50)


def standardised(values: list[float], p: Array) -> Array:
    centred = np.array(values) - p @ values
    return np.asarray(centred / np.sqrt(p @ centred**2))


# Neither variable is Gaussian, or even symmetric.
p_z, p_nu = np.array([0.6, 0.3, 0.1]), np.array([0.1, 0.2, 0.45, 0.25])
unit, nu = standardised([0, 1, 5], p_z), standardised([-3, 0, 1, 2], p_nu)


def moments(z: Array) -> tuple[float, float, float]:
    new, p = update(z[:, None], nu).ravel(), np.outer(p_z, p_nu).ravel()
    mean = p @ new
    return mean, p @ (new - mean) ** 2, p @ (new - mean) ** 3


mean, variance, third = moments(mu + sigma * unit)
agree("mean and variance", claimed_moments(), (mean, variance), "enumeration")
as_printed = moments(mu + np.sqrt(sigma) * unit)[1]
disagree(r"as printed: variance $\sigma_i$ kept", sigma, as_printed, "enumeration")
disagree("third moment kept, if not Gaussian", p_z @ (sigma * unit) ** 3, third, "enumeration")


def cdf_after(t: float) -> float:
    """P(z' < t) for Gaussian z and nu; z' rises with nu, linearly."""
    slope = update(mu, 1.0) - update(mu, 0.0)
    return integral(lambda z: norm.pdf(z, mu, sigma) * norm.cdf((t - update(z, 0)) / slope), -5, 8)


mean, variance = claimed_moments()
points = [0.5, 1.7, 2.4]
after = [cdf_after(t) for t in points]
agree("distribution kept, if Gaussian", norm.cdf(points, mean, variance**0.5), after, "quadrature")
