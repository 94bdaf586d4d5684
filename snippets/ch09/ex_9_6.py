"""Exercise 9.6: EM for a mixture of Gaussians with one covariance."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from labkit import agree, disagree, gradient, vanishes
from prml.arrays import Array
from prml.mixture_density import log_joint

rng = np.random.default_rng(6)
K, D = 3, 2
centres = np.repeat([[0.0, 1], [3, -1], [4, 4]], [13, 6, 9], axis=0)
X = centres + rng.normal(size=(28, D)) @ [[1.1, 0.5], [0, 0.7]]
start = np.array([0.2, -0.3, 0.5, 0.5, 2, 0, 3, 3, 1.4, 0.3, 1.2])


def unpack(u: Array) -> tuple[Array, Array, Array]:
    L = np.array([[u[8], 0], [u[9], u[10]]])
    return softmax([0, u[0], u[1]]), u[2:8].reshape(K, D), L @ L.T


def terms(pi: Array, mu: Array, Sigma: Array) -> Array:
    return log_joint(X, pi, mu, [Sigma] * K)


def loss(u: Array) -> float:
    return float(-np.mean(gamma * terms(*unpack(u))))


def claimed_e_step(pi: Array, mu: Array, Sigma: Array) -> Array:
    d = X[:, None] - mu
    weights = pi * np.exp(-np.sum(d @ np.linalg.inv(Sigma) * d, axis=2) / 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def claimed_m_step(gamma: Array) -> tuple[Array, Array, Array]:
    N, N_k = len(X), gamma.sum(axis=0)
    mu = gamma.T @ X / N_k[:, None]
    d = X[:, None] - mu
    return N_k / N, mu, np.einsum("nk,nki,nkj->ij", gamma, d, d) / N


gamma = softmax(terms(*unpack(start)), axis=1)
agree(r"$\gamma(z_{nk})$", claimed_e_step(*unpack(start)), gamma, "Bayes' theorem")
best = unpack(minimize(loss, start, tol=1e-7).x)
names = [r"$\pi_k$", r"$\boldsymbol\mu_k$", r"$\boldsymbol\Sigma$"]
for name, claimed, found in zip(names, claimed_m_step(gamma), best, strict=True):
    agree(name, claimed, found, "numerical optimisation", rtol=1e-3)

pi, mu, Sigma = unpack(start)
for _ in range(300):
    pi, mu, Sigma = claimed_m_step(claimed_e_step(pi, mu, Sigma))
end = np.r_[np.log(pi[1:] / pi[0]), mu.ravel(), np.linalg.cholesky(Sigma)[np.tril_indices(D)]]
slope = gradient(lambda u: logsumexp(terms(*unpack(u)), axis=1).sum(), end)
vanishes("the likelihood's gradient at the limit", slope, "finite differences", scale=len(X))

unweighted = np.mean([np.cov(X.T, aweights=g, bias=True) for g in gamma.T], axis=0)
disagree(
    "a slip: ignoring the sizes of the components", unweighted, best[2], "numerical optimisation"
)
