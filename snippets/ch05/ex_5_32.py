"""Exercise 5.32: the gradient of the soft-sharing error in the softmax parameters."""

import numpy as np
from scipy.special import softmax
from scipy.stats import norm

from labkit import agree, disagree, gradient
from prml.arrays import Array

w, lam = np.random.default_rng(532).normal(size=(7, 1)), 0.37
eta, mu, sigma = np.array([[-0.4, 0.9, 0.3], [-0.9, 0.2, 1.4], [0.6, 0.4, 1.3]])
pi = softmax(eta)


def penalty(eta: Array) -> float:
    return -lam * float(np.log(norm.pdf(w, mu, sigma) @ softmax(eta)).sum())  # (5.138)


def claimed_jacobian() -> Array:
    return np.asarray(np.diag(pi) - np.outer(pi, pi))


def claimed_gradient() -> Array:
    joint = pi * norm.pdf(w, mu, sigma)
    gamma = joint / joint.sum(axis=1, keepdims=True)
    return np.asarray(lam * np.sum(pi - gamma, axis=0))


slope, route = gradient(penalty, eta), "finite differences"
agree(r"$\partial\pi_k/\partial\eta_j$", claimed_jacobian(), gradient(softmax, eta), route)
agree(r"$\partial\widetilde E/\partial\eta_j$", claimed_gradient(), slope, route)
disagree(r"$\sum_i\{\pi_j-\gamma_j(w_i)\}$", claimed_gradient() / lam, slope, route)
