"""Exercise 4.10: maximum likelihood means and shared covariance for K Gaussian classes."""

import numpy as np
from scipy.optimize import minimize
from scipy.stats import multivariate_normal

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(410)
K, M, N = 3, 2, 26
labels = rng.permutation(np.repeat(range(K), [4, 15, 7]))
Phi = np.array([[1.5, -1], [-0.8, 2], [2.4, 1.3]])[labels]
Phi += np.einsum("nij,nj->ni", rng.normal(size=(K, M, M))[labels], rng.normal(size=(N, M)))
T = np.eye(K)[labels]
N_k = T.sum(axis=0)


def claimed_fit() -> tuple[Array, Array, Array]:
    """The means, each S_k, and the shared covariance."""
    mu = T.T @ Phi / N_k[:, None]
    S = np.array([(T[:, k] * (Phi - mu[k]).T) @ (Phi - mu[k]) / N_k[k] for k in range(K)])
    return mu, S, np.tensordot(N_k / N, S, axes=1)


def unpack(free: Array) -> tuple[Array, Array]:
    L = np.array([[np.exp(free[0]), 0], [free[1], np.exp(free[2])]])
    return free[3:].reshape(K, M), L @ L.T


def negative_log_likelihood(free: Array) -> float:
    """Without the term in the priors, which holds no mean or covariance."""
    mu, Sigma = unpack(free)
    return -float(np.sum(multivariate_normal(np.zeros(M), Sigma).logpdf(Phi - mu[labels])))


found = minimize(negative_log_likelihood, np.zeros(3 + K * M), jac="3-point", tol=1e-8)
(best_mu, best_Sigma), (mu, S, Sigma) = unpack(found.x), claimed_fit()

route = "numerical optimisation"
agree(r"$\boldsymbol{\mu}_k$", mu, best_mu, route)
agree(r"$\boldsymbol{\Sigma}$", Sigma, best_Sigma, route)
disagree("a slip: equal weights", S.mean(axis=0), best_Sigma, route)
disagree("a slip: spread about the overall mean", np.cov(Phi.T, bias=True), best_Sigma, route)
