"""Exercise 9.25: the bound and the log likelihood have the same gradient where they touch."""

import numpy as np
from scipy.special import log_softmax, logsumexp, softmax

from labkit import agree, disagree, gradient, hessian
from prml.arrays import Array

rng = np.random.default_rng(25)
A, old = rng.normal(size=(4, 5, 3)), rng.normal(size=3)


def log_joint(theta: Array) -> Array:
    """ln p(X, Z | theta) at the observed X, for a model with four values of X and five of Z."""
    return np.asarray(log_softmax(2 * np.sin(A @ theta))[1])


def log_likelihood(theta: Array) -> float:
    return float(logsumexp(log_joint(theta)))


q = softmax(log_joint(old))


def bound(theta: Array) -> float:
    return float(q @ (log_joint(theta) - np.log(q)))  # (9.71)


def claimed_gradient() -> Array:
    return np.asarray(q @ gradient(log_joint, old))


def claimed_hessian() -> Array:
    scores = gradient(log_joint, old)
    return np.asarray(hessian(bound, old) + np.cov(scores.T, aweights=q, ddof=0))


route, away = "finite differences", old + np.array([0.3, -0.2, 0.4])
agree(r"$\nabla\mathcal{L}$", claimed_gradient(), gradient(bound, old), route)
agree(r"$\nabla\ln p$", claimed_gradient(), gradient(log_likelihood, old), route)
agree(r"$\nabla\nabla\ln p$", claimed_hessian(), hessian(log_likelihood, old), route)
disagree(
    "the two gradients elsewhere", gradient(bound, away), gradient(log_likelihood, away), route
)
