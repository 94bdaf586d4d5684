"""Exercise 11.13: the two Gibbs conditionals for a Gaussian's mean and precision."""

import numpy as np
from scipy.stats import gamma, norm

from labkit import agree, disagree, integral
from prml.arrays import Array

x, mu0, s0, a, b = 1.9, -0.4, 2.3, 2.6, 1.7


def claimed_mu_given(tau: float) -> tuple[float, float]:
    s = 1 / (1 / s0 + tau)
    return s * (mu0 / s0 + tau * x), s


def claimed_tau_given(mu: float) -> tuple[float, float]:
    return a + 1 / 2, b + (x - mu) ** 2 / 2


def joint(mu: Array | float, tau: Array | float) -> Array:
    prior = norm.pdf(mu, mu0, np.sqrt(s0)) * gamma.pdf(tau, a, scale=1 / b)
    return np.asarray(prior * norm.pdf(x, mu, 1 / np.sqrt(tau)))


mu, tau = 0.6, 0.7
mus, taus = np.linspace(-1.5, 3.5, 9), np.linspace(0.2, 4, 9)
p_mu = joint(mus, tau) / integral(lambda m: joint(m, tau))
p_tau = joint(mu, taus) / integral(lambda t: joint(mu, t), 0)

m, s = claimed_mu_given(tau)
shape, rate = claimed_tau_given(mu)
agree(r"$p(\mu\mid x,\tau)$", norm.pdf(mus, m, np.sqrt(s)), p_mu, "quadrature")
agree(r"$p(\tau\mid x,\mu)$", gamma.pdf(taus, shape, scale=1 / rate), p_tau, "quadrature")
disagree("a slip: the shape left at $a$", gamma.pdf(taus, a, scale=1 / rate), p_tau, "quadrature")
