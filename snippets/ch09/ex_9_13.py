"""Exercise 9.13: a Bernoulli mixture matches the sample mean, and equal means stay equal."""

from itertools import product

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, softmax

from labkit import agree, gradient
from prml.arrays import Array
from prml.bernoulli_mixture import Mixture, e_step, log_mixture, m_step, sample

rng = np.random.default_rng(13)
N, K, D = 90, 2, 4
truth = Mixture(np.array([0.4, 0.6]), np.array([[0.8, 0.7, 0.25, 0.85], [0.2, 0.3, 0.7, 0.35]]))
X = sample(truth, N, rng)[0]
patterns = np.array(list(product([0.0, 1.0], repeat=D)))


def claimed_mean() -> Array:
    return np.asarray(X.sum(axis=0) / N)  # (9.83)


def claimed_fixed_point(pi: Array) -> Mixture:
    return Mixture(pi, np.tile(claimed_mean(), (K, 1)))


def claimed_growth() -> float:
    return float(np.linalg.eigvalsh(np.corrcoef(X.T)).max())


def iterate(theta: Mixture) -> Mixture:
    return m_step(X, e_step(X, theta))


def mean_of(theta: Mixture) -> Array:
    return np.asarray(np.exp(log_mixture(patterns, theta)) @ patterns)


def unpack(u: Array) -> Mixture:
    return Mixture(softmax([0, u[0]]), expit(u[1:].reshape(K, D)))


def loss(u: Array) -> float:
    return -float(log_mixture(X, unpack(u)).mean())


u = minimize(loss, rng.normal(size=9), tol=1e-7).x
agree("mean at a maximum", claimed_mean(), mean_of(unpack(u)), "numerical optimisation", rtol=1e-4)
one_step = iterate(unpack(rng.normal(size=9)))
agree("mean after any M step", claimed_mean(), mean_of(one_step), "enumeration")

start = Mixture(np.array([0.27, 0.73]), np.tile(rng.uniform(0.1, 0.9, D), (K, 1)))
fixed, first = claimed_fixed_point(start.pi), iterate(start)
for what, theta in ("after one iteration", first), ("after two iterations", iterate(first)):
    agree(what, np.append(*fixed), np.append(*theta), "direct evaluation")


def separation(d: Array) -> Array:
    """mu_1 - mu_2 after an iteration, if it was d before."""
    mu = iterate(Mixture(fixed.pi, fixed.mu + np.outer([1, 0], d))).mu
    return np.asarray(mu[0] - mu[1])


jacobian = gradient(separation, np.zeros(D))
growth = np.abs(np.linalg.eigvals(jacobian)).max()
agree("growth of a small difference", claimed_growth(), growth, "finite differences")
