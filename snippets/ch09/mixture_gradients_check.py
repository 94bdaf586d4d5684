"""The gradients of the mixture's log likelihood."""

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree, disagree, gradient, random_covariance
from prml.arrays import Array
from prml.gaussian_mixture import Mixture, e_step

rng = np.random.default_rng(92)
N, K, D = 7, 3, 2
X, mu = rng.normal(0.3, 1.5, (N, D)), rng.normal(size=(K, D))
pi, Sigma = np.array([0.2, 0.45, 0.35]), np.array([random_covariance(D, rng) for _ in range(K)])
gamma = e_step(X, Mixture(pi, mu, Sigma))


def log_likelihood(pi: Array, mu: Array, Sigma: Array) -> float:
    densities = [multivariate_normal(mu[k], (S + S.T) / 2).pdf(X) for k, S in enumerate(Sigma)]
    return float(np.log(pi @ np.array(densities)).sum())  # (9.14)


def claimed_mean_gradient(k: int) -> Array:
    return np.linalg.solve(Sigma[k], gamma[:, k] @ (X - mu[k]))  # (9.16)


def claimed_precision_gradient(k: int) -> Array:
    terms = [g * (Sigma[k] - np.outer(d, d)) for g, d in zip(gamma[:, k], X - mu[k], strict=True)]
    return np.asarray(np.sum(terms, axis=0) / 2)


def claimed_weight_gradient() -> Array:
    return np.asarray(gamma.sum(axis=0) / pi)


by_mu = gradient(lambda m: log_likelihood(pi, m, Sigma), mu)
by_Lambda = gradient(lambda L: log_likelihood(pi, mu, np.linalg.inv(L)), np.linalg.inv(Sigma))
by_pi = gradient(lambda p: log_likelihood(p, mu, Sigma), pi)
route = "finite differences"
agree(
    r"$\partial/\partial\boldsymbol\mu_k$",
    [claimed_mean_gradient(k) for k in range(K)],
    by_mu,
    route,
)
agree(
    r"$\partial/\partial\boldsymbol\Lambda_k$",
    [claimed_precision_gradient(k) for k in range(K)],
    by_Lambda,
    route,
)
agree(r"$\partial/\partial\pi_k$", claimed_weight_gradient(), by_pi, route)
printed = [-Sigma[k] @ (gamma[:, k] @ (X - mu[k])) for k in range(K)]
disagree(r"with $-\boldsymbol\Sigma_k$ for $\boldsymbol\Sigma_k^{-1}$", printed, by_mu, route)
