"""Exercise 9.8: the M step for the means."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, gradient, random_covariance
from prml.arrays import Array
from prml.mixture_density import log_joint

rng = np.random.default_rng(8)
N, K, D = 9, 2, 3
X, gamma = rng.normal(1.2, 1.5, (N, D)), rng.dirichlet([0.6, 1.1], N)
pi, Sigma = np.array([0.3, 0.7]), np.array([random_covariance(D, rng) for _ in range(K)])
N_k = gamma.sum(axis=0)


def Q(mu: Array) -> float:
    return float(np.sum(gamma * log_joint(X, pi, mu.reshape(K, D), Sigma)))  # (9.40)


def minus_Q(mu: Array) -> float:
    return -Q(mu)


def claimed_means() -> Array:
    return np.asarray(gamma.T @ X / N_k[:, None])  # (9.17)


def claimed_gradient(mu: Array) -> Array:
    return np.array([np.linalg.solve(Sigma[k], gamma[:, k] @ (X - mu[k])) for k in range(K)])


def claimed_loss(mu: Array) -> float:
    d = mu - claimed_means()
    return float(sum(N_k[k] / 2 * d[k] @ np.linalg.solve(Sigma[k], d[k]) for k in range(K)))


mu = rng.normal(size=(K, D))
best = minimize(minus_Q, mu.ravel(), jac="3-point", tol=1e-8).x.reshape(K, D)
agree(
    r"$\partial\mathcal{Q}/\partial\boldsymbol\mu_k$",
    claimed_gradient(mu),
    gradient(Q, mu),
    "finite differences",
)
agree(r"$\boldsymbol\mu_k$", claimed_means(), best, "numerical optimisation", rtol=1e-5)
agree("the loss at other means", claimed_loss(mu), Q(best) - Q(mu), "direct evaluation")
