"""Exercise 10.5: a point mass for the parameters turns mean field into EM."""

from itertools import product

import numpy as np
from scipy.optimize import minimize, minimize_scalar
from scipy.special import entr, logsumexp, softmax

from labkit import agree, disagree, exceeds, integral
from prml.arrays import Array

# Each point comes from N(theta, 0.3) with probability 0.7, and otherwise from N(-0.5, 2.2).
x = np.array([1.1, 0.4, 0.9])
states = np.array(list(product([0, 1], repeat=len(x))))  # all eight values of z
width = 1e-4  # of the box that stands in for the point mass


def log_normal(x: Array | float, mean: float, variance: float) -> Array:
    return np.asarray(-((x - mean) ** 2) / (2 * variance) - np.log(2 * np.pi * variance) / 2)


def log_prior(theta: float) -> float:
    return float(log_normal(theta, 0.2, 0.6))


def log_complete(theta: float) -> Array:
    """ln p(X, z | theta) for every z."""
    first, second = np.log(0.7) + log_normal(x, theta, 0.3), np.log(0.3) + log_normal(x, -0.5, 2.2)
    return np.asarray(states @ first + (1 - states) @ second)


def log_joint(theta: float) -> Array:
    return log_complete(theta) + log_prior(theta)


def bound(q: Array, theta0: float) -> float:
    """(10.3) for q(z) times a box around theta0, by Gauss-Legendre quadrature."""
    nodes = theta0 + width / 2 * np.array([-1, 1]) / np.sqrt(3)
    density = q / width
    return float(sum(width / 2 * density @ (log_joint(t) - np.log(density)) for t in nodes))


def claimed_bound(q: Array, theta0: float) -> float:
    return float(q @ log_joint(theta0) + entr(q).sum() + np.log(width))


def claimed_e_step(theta0: float) -> Array:
    return np.asarray(np.exp(log_complete(theta0)) / np.exp(log_complete(theta0)).sum())


def claimed_m_objective(q: Array, theta0: float) -> float:
    return float(q @ log_complete(theta0) + log_prior(theta0))


def claimed_after_e_step(theta0: float) -> float:
    return float(np.log(np.exp(log_complete(theta0)).sum()) + log_prior(theta0) + np.log(width))


def loss(u: Array) -> float:
    return -bound(softmax(u), theta0)


def log_marginal(z: int) -> float:
    """ln p(X, z), with theta integrated out."""
    return float(np.log(integral(lambda t: np.exp(log_joint(t)[z]), -8, 8)))


def m_step(q: Array) -> float:
    return float(minimize_scalar(lambda t: -claimed_m_objective(q, t), (0, 2)).x)


theta0, q = 1.3, np.random.default_rng(105).dirichlet(np.full(8, 2.0))
agree(r"$\cL$", claimed_bound(q, theta0), bound(q, theta0), "quadrature")

found = minimize(loss, np.zeros(8), jac="3-point", tol=1e-9)
agree("E step", claimed_e_step(theta0), softmax(found.x), "numerical optimisation", rtol=1e-4)
agree("bound after the E step", claimed_after_e_step(theta0), -found.fun, "numerical optimisation")

best = minimize_scalar(lambda t: -bound(q, t), (0, 2)).x
agree("M step", m_step(q), best, "numerical optimisation")
log_p_Xz = np.array([log_marginal(z) for z in range(8)])
by_posterior = minimize_scalar(lambda t: -float(q @ (log_joint(t) - log_p_Xz)), (0, 2)).x
agree("M step", m_step(q), by_posterior, "the complete-data log posterior")

theta = theta0
for _ in range(60):
    theta = m_step(claimed_e_step(theta))
theta_map = minimize_scalar(lambda t: -logsumexp(log_joint(t)), (0, 2)).x
theta_ml = minimize_scalar(lambda t: -logsumexp(log_complete(t)), (0, 2)).x
agree("limit of EM", theta, theta_map, "maximising the posterior")

disagree("a slip: EM here is maximum likelihood", theta_ml, theta, "iterating the updates")
no_log = np.exp(log_complete(theta0)).sum() + log_prior(theta0) + np.log(width)
disagree("a slip: the likelihood without its logarithm", no_log, -found.fun, "quadrature")
no_entropy = claimed_after_e_step(theta) - np.log(width)
exceeds("a slip: still a bound without the entropy", no_entropy, logsumexp(log_p_Xz), "quadrature")
