"""Exercise 5.30: the gradient of the soft-sharing error in the means."""

import numpy as np
from scipy.stats import norm

from labkit import agree, gradient
from prml.arrays import Array

w, lam = np.random.default_rng(530).normal(size=(7, 1)), 0.37
pi, mu, sigma = np.array([[0.2, 0.5, 0.3], [-0.9, 0.2, 1.4], [0.6, 0.4, 1.3]])


def penalty(mu: Array) -> float:
    return -lam * float(np.log(norm.pdf(w, mu, sigma) @ pi).sum())  # (5.138)


def claimed_gradient() -> Array:
    joint = pi * norm.pdf(w, mu, sigma)
    gamma = joint / joint.sum(axis=1, keepdims=True)
    return np.asarray(lam * np.sum(gamma * (mu - w) / sigma**2, axis=0))


slope = gradient(penalty, mu)
agree(r"$\partial\widetilde E/\partial\mu_j$", claimed_gradient(), slope, "finite differences")
