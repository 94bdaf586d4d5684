"""Exercise 9.11: K-means is the limit of EM as a shared variance goes to zero."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, disagree
from prml.arrays import Array
from prml.mixture_density import log_joint, responsibilities

rng = np.random.default_rng(11)
N, K, D = 14, 3, 2
X, pi = rng.normal(0.4, 1.6, (N, D)), np.array([0.1, 0.6, 0.3])
old, mu = X[:K] + rng.normal(0, 0.3, (K, D)), rng.normal(size=(K, D))
r = np.eye(K)[np.sum((X[:, None] - old) ** 2, axis=2).argmin(axis=1)]  # (9.2)
small = 1e-9


def Q(mu: Array, epsilon: float) -> float:
    Sigma = [epsilon * np.eye(D)] * K
    gamma = responsibilities(X, pi, old, Sigma)  # (9.42)
    return float(np.sum(gamma * log_joint(X, pi, mu.reshape(K, D), Sigma)))  # (9.40)


def loss(m: Array) -> float:
    return -small * Q(m, small)


def claimed_limit(mu: Array) -> float:
    J = np.sum(r * np.sum((X[:, None] - mu) ** 2, axis=2))  # (9.1)
    return float(-J / 2)


def claimed_means() -> Array:
    return np.asarray(r.T @ X / r.sum(axis=0)[:, None])  # (9.4)


route = "direct evaluation"
agree(
    r"$\gamma(z_{nk})\to r_{nk}$", r, responsibilities(X, pi, old, [small * np.eye(D)] * K), route
)
agree(r"$\epsilon\mathcal{Q}\to-J/2$", claimed_limit(mu), small * Q(mu, small), route)
best = minimize(loss, old.ravel()).x.reshape(K, D)
agree(r"$\boldsymbol\mu_k$", claimed_means(), best, "numerical optimisation", rtol=1e-4)
change = claimed_limit(mu) - claimed_limit(old)
disagree(r"without the factor $\epsilon$", change, Q(mu, small) - Q(old, small), route)
