"""Exercise 9.18: EM for the posterior mode of a Bernoulli mixture."""

from itertools import product

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logsumexp, softmax
from scipy.stats import beta, dirichlet

from labkit import agree, at_most, disagree
from prml.arrays import Array

rng = np.random.default_rng(18)
N, K, D = 7, 3, 2
X = np.array([[1.0, 0], [1, 1], [0, 0], [1, 0], [0, 1], [1, 0], [1, 1]])
a, b = np.array([[1.6], [4.2], [2.3]]), np.array([[3.1], [1.4], [2.8]])
alpha = np.array([2.5, 1.7, 3.4])
labellings = np.eye(K)[list(product(range(K), repeat=N))]  # every Z: (K^N, N, K)


def claimed_e_step(pi: Array, mu: Array) -> Array:
    weights = pi * np.prod(mu ** X[:, None] * (1 - mu) ** (1 - X[:, None]), axis=2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def claimed_m_step(gamma: Array) -> tuple[Array, Array]:
    N_k = gamma.sum(axis=0)
    mu = (gamma.T @ X + a - 1) / (N_k[:, None] + a + b - 2)
    return (N_k + alpha - 1) / (N + alpha.sum() - K), mu


def log_joint(pi: Array, mu: Array) -> Array:
    """ln p(X, Z, mu, pi) for every Z."""
    log_p = np.log(pi) + np.log(np.where(X[:, None] == 1, mu, 1 - mu)).sum(axis=2)
    log_prior = np.sum(beta.logpdf(mu, a, b)) + dirichlet.logpdf(pi, alpha)
    return np.asarray(np.einsum("znk,nk->z", labellings, log_p) + log_prior)


def unpack(u: Array) -> tuple[Array, Array]:
    return softmax([0, u[0], u[1]]), expit(u[2:].reshape(K, D))


u = rng.normal(size=2 + K * D)
path = [unpack(u)]
for _ in range(80):
    path.append(claimed_m_step(claimed_e_step(*path[-1])))

q, gamma = softmax(log_joint(*path[0])), claimed_e_step(*path[0])


def step_loss(v: Array) -> float:
    return -float(q @ log_joint(*unpack(v)))


def posterior_loss(v: Array) -> float:
    return -float(logsumexp(log_joint(*unpack(v))))


step = unpack(minimize(step_loss, u, tol=1e-6).x)
mode = unpack(minimize(posterior_loss, u, tol=1e-6).x)
climb = [logsumexp(log_joint(*theta)) for theta in path[:10]]

route = "numerical optimisation"
agree(r"$\gamma(z_{nk})$", gamma, np.tensordot(q, labellings, 1), "enumeration")
agree(r"$\pi_k$", path[1][0], step[0], route, rtol=1e-4)
agree(r"$\mu_{ki}$", path[1][1], step[1], route, rtol=1e-4)
at_most("log posterior before and after a step", climb[:-1], climb[1:], "enumeration")
agree("the limit is a posterior mode", np.append(*path[-1]), np.append(*mode), route, rtol=1e-4)
means = (gamma.T @ X + a) / (gamma.sum(axis=0)[:, None] + a + b)
disagree("a slip: the mean in place of the mode", means, step[1], route)
