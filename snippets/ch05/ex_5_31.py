"""Exercise 5.31: the gradient of the soft-sharing error in the standard deviations."""

import numpy as np
from scipy.stats import norm

from labkit import agree, gradient
from prml.arrays import Array

w, lam = np.random.default_rng(531).normal(size=(7, 1)), 0.37
pi, mu, sigma = np.array([[0.2, 0.5, 0.3], [-0.9, 0.2, 1.4], [0.6, 0.4, 1.3]])


def penalty(sigma: Array) -> float:
    return -lam * float(np.log(norm.pdf(w, mu, sigma) @ pi).sum())  # (5.138)


def claimed_gradients() -> tuple[Array, Array]:
    joint = pi * norm.pdf(w, mu, sigma)
    gamma = joint / joint.sum(axis=1, keepdims=True)
    d_sigma = lam * np.sum(gamma * (1 / sigma - (w - mu) ** 2 / sigma**3), axis=0)
    return d_sigma, sigma / 2 * d_sigma


d_sigma, d_xi = claimed_gradients()
route = "finite differences"
agree(r"$\partial\widetilde E/\partial\sigma_j$", d_sigma, gradient(penalty, sigma), route)
slope = gradient(lambda xi: penalty(np.sqrt(np.exp(xi))), np.log(sigma**2))
agree(r"$\partial\widetilde E/\partial\xi_j$", d_xi, slope, route)
