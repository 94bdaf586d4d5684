"""Exercise 9.15: the M step for the means of a Bernoulli mixture."""

import numpy as np
from scipy.optimize import minimize
from scipy.stats import bernoulli

from labkit import agree, disagree, gradient
from prml.arrays import Array

rng = np.random.default_rng(15)
N, K, D = 13, 3, 4
X = (rng.random((N, D)) < [0.3, 0.65, 0, 1]).astype(float)  # the last two entries never vary
gamma, pi = rng.dirichlet([0.7, 1.6, 1.1], N), np.array([0.2, 0.45, 0.35])
N_k = gamma.sum(axis=0)[:, None]  # (9.57)


def Q(mu: Array) -> float:
    log_p = np.sum(bernoulli.logpmf(X[:, None], mu.reshape(K, D)), axis=2)
    return float(np.sum(gamma * (np.log(pi) + log_p)))  # (9.55)


def claimed_means() -> Array:
    return np.asarray(gamma.T @ X / N_k)  # (9.58), (9.59)


def claimed_gradient(mu: Array) -> Array:
    return np.asarray(N_k * (claimed_means() - mu) / (mu * (1 - mu)))


def loss(mu: Array) -> float:
    return -Q(mu)


mu = rng.uniform(0.2, 0.8, (K, D))
bounds = [(1e-7, 1 - 1e-7)] * (K * D)
best = minimize(loss, mu.ravel(), bounds=bounds, tol=1e-12).x.reshape(K, D)

what, route = r"$\partial\mathcal{Q}/\partial\mu_{ki}$", "numerical optimisation"
agree(what, claimed_gradient(mu), gradient(Q, mu), "finite differences")
agree(r"$\mu_{ki}$", claimed_means(), best, route, rtol=1e-4)
disagree("a slip: dividing by $N$", gamma.T @ X / N, best, route)
