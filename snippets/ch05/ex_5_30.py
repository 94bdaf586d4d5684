"""Exercise 5.30: the gradient of the soft-sharing error in the means."""

import numpy as np
from scipy.stats import norm

from labkit import agree, disagree, gradient
from prml.arrays import Array

w, lam = np.random.default_rng(530).normal(size=(7, 1)), 0.37
pi, mu, sigma = np.array([[0.2, 0.5, 0.3], [-0.9, 0.2, 1.4], [0.6, 0.4, 1.3]])


def penalty(mu: Array, w: Array = w) -> float:
    return -lam * float(np.log(norm.pdf(w, mu, sigma) @ pi).sum())  # (5.138)


def gamma(w: Array) -> Array:
    joint = pi * norm.pdf(w, mu, sigma)
    return np.asarray(joint / joint.sum(axis=1, keepdims=True))  # (5.140)


def claimed_gradient() -> Array:
    return np.asarray(lam * np.sum(gamma(w) * (mu - w) / sigma**2, axis=0))


slope = gradient(penalty, mu)
agree(r"$\partial\widetilde E/\partial\mu_j$", claimed_gradient(), slope, "finite differences")

few = w[:3]  # the misprint can be evaluated only with as many weights as components
misprint = lam * np.sum(gamma(few) * (mu[:, None] - few.T) / sigma**2, axis=0)
slope = gradient(lambda mu: penalty(mu, few), mu)
disagree(r"as printed, with $\mu_i-w_j$", misprint, slope, "finite differences")
