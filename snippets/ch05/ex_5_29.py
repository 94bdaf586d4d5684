"""Exercise 5.29: the gradient of the soft-sharing error in the weights."""

import numpy as np
from scipy.stats import norm

from labkit import agree, gradient
from prml.arrays import Array

rng = np.random.default_rng(529)
w, target, lam = rng.normal(size=7), rng.normal(size=7), 0.37
pi, mu, sigma = np.array([[0.2, 0.5, 0.3], [-0.9, 0.2, 1.4], [0.6, 0.4, 1.3]])


def data_error(w: Array) -> float:
    return float(np.sum((np.tanh(w) - target) ** 2) / 2)


def total_error(w: Array) -> float:
    return data_error(w) - lam * float(np.log(norm.pdf(w[:, None], mu, sigma) @ pi).sum())


def claimed_gradient() -> Array:
    joint = pi * norm.pdf(w[:, None], mu, sigma)
    gamma = joint / joint.sum(axis=1, keepdims=True)
    pull = np.sum(gamma * (w[:, None] - mu) / sigma**2, axis=1)
    return np.asarray(gradient(data_error, w) + lam * pull)


slope = gradient(total_error, w)
agree(r"$\partial\widetilde E/\partial w_i$", claimed_gradient(), slope, "finite differences")
