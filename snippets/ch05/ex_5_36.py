"""Exercise 5.36: the derivative with respect to the width outputs."""

import numpy as np
from scipy.special import softmax
from scipy.stats import multivariate_normal

from labkit import agree, disagree, gradient
from prml.arrays import Array

rng = np.random.default_rng(36)
K, L = 4, 3
a_pi, a_sigma, a_mu = rng.normal(size=K), rng.normal(0.4, 0.3, K), rng.normal(size=(K, L))
t = rng.normal(size=L)


def terms(a_pi: Array, a_sigma: Array, a_mu: Array) -> Array:
    """pi_k N_nk, from (5.150) to (5.152)."""
    N = [multivariate_normal.pdf(t, a_mu[k], np.exp(a_sigma[k]) ** 2) for k in range(K)]
    return np.asarray(softmax(a_pi) * N)


joint = terms(a_pi, a_sigma, a_mu)
gamma = joint / joint.sum()  # (5.154)


def claimed_derivative(mu: Array, sigma: Array) -> Array:
    return np.asarray(gamma * (L - ((t - mu) ** 2).sum(axis=1) / sigma**2))


sigma = np.exp(a_sigma)
slope = gradient(lambda a: -np.log(terms(a_pi, a, a_mu).sum()), a_sigma)
claimed = claimed_derivative(a_mu, sigma)
agree(r"$\partial E_n/\partial a_k^\sigma$", claimed, slope, "finite differences")
misprint = -gamma * (((t - a_mu) ** 2).sum(axis=1) / sigma**3 - 1 / sigma)
disagree("the misprinted form", misprint, slope, "finite differences")
