"""Exercise 9.19: EM for a mixture of products of categorical distributions."""

from itertools import product

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from labkit import agree, at_most, disagree
from prml.arrays import Array

rng = np.random.default_rng(19)
N, K, D, M = 9, 2, 4, 3
states = np.array([rng.permutation([0, 1, 2, *rng.integers(M, size=N - M)]) for _ in range(D)]).T
X = np.eye(M)[states]  # x_nij: (N, D, M)
labellings = np.array(list(product(range(K), repeat=N)))


def claimed_e_step(pi: Array, mu: Array) -> Array:
    weights = pi * np.prod(mu ** X[:, None], axis=(2, 3))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def claimed_m_step(gamma: Array) -> tuple[Array, Array]:
    N_k = gamma.sum(axis=0)
    return N_k / N, np.einsum("nk,nij->kij", gamma, X) / N_k[:, None, None]


def log_joint(pi: Array, mu: Array) -> Array:
    """ln p(X, Z) for every Z, by looking up the probability of each observed state."""
    log_p = np.log(pi)[:, None] + np.log(mu[:, range(D), states]).sum(axis=2)  # (K, N)
    return np.asarray(log_p[labellings, range(N)].sum(axis=1))


def unpack(u: Array) -> tuple[Array, Array]:
    return softmax(u[:K]), softmax(u[K:].reshape(K, D, M), axis=2)


u = 0.4 * rng.normal(size=K + K * D * M)
path = [unpack(u)]
for _ in range(4):
    path.append(claimed_m_step(claimed_e_step(*path[-1])))

q = softmax(log_joint(*path[0]))


def loss(v: Array) -> float:
    return -float(q @ log_joint(*unpack(v)))


pi, mu = unpack(minimize(loss, u, tol=1e-6).x)
marginals = np.tensordot(q, np.eye(K)[labellings], 1)
climb = [logsumexp(log_joint(*theta)) for theta in path]

route = "numerical optimisation"
agree(r"$\gamma(z_{nk})$", claimed_e_step(*path[0]), marginals, "enumeration")
agree(r"$\pi_k$", path[1][0], pi, route, rtol=1e-4)
agree(r"$\mu_{kij}$", path[1][1], mu, route, rtol=1e-4)
at_most("log likelihood before and after a step", climb[:-1], climb[1:], "enumeration")
counts = np.einsum("nk,nij->kij", marginals, X)
pooled = counts / counts.sum(axis=(1, 2), keepdims=True)
disagree("a slip: one multiplier for each component", pooled, mu, route)
