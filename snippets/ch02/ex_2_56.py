"""Exercise 2.56: three densities rebuilt from eta, u and g, with h = 1."""

from math import gamma

import numpy as np
from scipy import stats
from scipy.special import i0

from labkit import agree
from prml.arrays import Array

Parts = tuple[Array, Array, float]


def family(eta: Array, u: Array, g: float) -> Array:
    return np.asarray(g * np.exp(eta @ u))  # (2.194)


def claimed_beta(mu: Array, a: float, b: float) -> Parts:
    eta = np.array([a - 1, b - 1])
    g = gamma(eta[0] + eta[1] + 2) / (gamma(eta[0] + 1) * gamma(eta[1] + 1))
    return eta, np.array([np.log(mu), np.log(1 - mu)]), g


def claimed_gamma(lam: Array, a: float, b: float) -> Parts:
    eta = np.array([a - 1, -b])
    g = (-eta[1]) ** (eta[0] + 1) / gamma(eta[0] + 1)
    return eta, np.array([np.log(lam), lam]), g


def claimed_von_mises(theta: Array, theta_0: float, m: float) -> Parts:
    eta = np.array([m * np.cos(theta_0), m * np.sin(theta_0)])
    g = 1 / (2 * np.pi * float(i0(np.linalg.norm(eta))))
    return eta, np.array([np.cos(theta), np.sin(theta)]), g


mu, lam, theta = np.array([0.08, 0.41, 0.93]), np.array([0.2, 1.7, 6.1]), np.array([0.4, 2.6, 5.0])
beta = stats.beta.pdf(mu, 2.7, 0.6)
gam = stats.gamma.pdf(lam, 3.4, scale=1 / 1.8)
von_mises = stats.vonmises.pdf(theta, 1.6, loc=2.3)
agree(r"$\mathrm{Beta}(\mu|a,b)$", family(*claimed_beta(mu, 2.7, 0.6)), beta, "SciPy")
agree(r"$\mathrm{Gam}(\lambda|a,b)$", family(*claimed_gamma(lam, 3.4, 1.8)), gam, "SciPy")
agree(r"$p(\theta|\theta_0,m)$", family(*claimed_von_mises(theta, 2.3, 1.6)), von_mises, "SciPy")
