"""Exercise 9.16: the M step for the mixing coefficients of a Bernoulli mixture."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax
from scipy.stats import bernoulli

from labkit import agree, gradient
from prml.arrays import Array

rng = np.random.default_rng(16)
N, K, D = 11, 3, 5
X, mu = rng.integers(2, size=(N, D)), rng.uniform(0.1, 0.9, (K, D))
gamma = rng.dirichlet([0.9, 2.4, 1.5], N)
log_p = np.sum(bernoulli.logpmf(X[:, None], mu), axis=2)


def Q(pi: Array) -> float:
    return float(np.sum(gamma * (np.log(pi) + log_p)))  # (9.55)


def claimed_coefficients() -> Array:
    return np.asarray(gamma.sum(axis=0) / N)  # (9.57), (9.60)


def claimed_multiplier() -> float:
    return -N


def claimed_shortfall(pi: Array) -> float:
    star = claimed_coefficients()
    return float(N * np.sum(star * np.log(star / pi)))


def loss(u: Array) -> float:
    return -Q(softmax(u))


best = softmax(minimize(loss, np.zeros(K), jac="3-point", tol=1e-8).x)
other = np.array([0.55, 0.15, 0.3])

agree(r"$\pi_k$", claimed_coefficients(), best, "numerical optimisation")
agree(r"$\lambda$", [claimed_multiplier()] * K, -gradient(Q, best), "finite differences")
agree(
    "shortfall of another choice", claimed_shortfall(other), Q(best) - Q(other), "direct evaluation"
)
