"""Exercise 2.48: the closed form of the multivariate t, and its normalisation."""

from math import gamma, pi

import numpy as np
from scipy import stats

from labkit import agree, integral, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(248)
nu = 3.4


def claimed_density(X: Array, mu: Array, Lambda: Array) -> Array:
    D = len(mu)
    Delta2 = np.sum((X - mu) @ Lambda * (X - mu), axis=1)
    constant = gamma(D / 2 + nu / 2) / gamma(nu / 2) * np.linalg.det(Lambda) ** (1 / 2)
    return np.asarray(constant / (pi * nu) ** (D / 2) * (1 + Delta2 / nu) ** (-D / 2 - nu / 2))


def mixture(x: Array, mu: Array, Lambda: Array) -> float:  # (2.161)
    def integrand(eta: float) -> float:
        gaussian = stats.multivariate_normal.pdf(x, mu, np.linalg.inv(eta * Lambda))
        return float(gaussian * stats.gamma.pdf(eta, nu / 2, scale=2 / nu))

    return integral(integrand, 0)


X, mu, Lambda = rng.normal(size=(3, 5)), rng.normal(size=5), random_covariance(5, rng)
reference = [mixture(x, mu, Lambda) for x in X]
agree(r"$\mathrm{St}(\mathbf{x})$", claimed_density(X, mu, Lambda), reference, "quadrature")

# The whole plane, in polar coordinates about the origin.
mu, Lambda = np.array([0.7, -0.4]), random_covariance(2, rng)
angles = np.linspace(0, 2 * pi, 200, endpoint=False)
circle = np.column_stack([np.cos(angles), np.sin(angles)])
mass = integral(lambda r: 2 * pi * r * claimed_density(r * circle, mu, Lambda).mean(), 0)
agree(r"$\int\mathrm{St}(\mathbf{x})\,\mathrm{d}\mathbf{x}$", 1, mass, "quadrature")
