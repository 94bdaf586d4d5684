"""Exercise 3.14: without a prior, the equivalent kernel is an inner product and sums to one."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array
from prml.basis import gaussian

rng = np.random.default_rng(314)
N, beta, centres = 9, 1.7, [-0.4, 0.3, 1.1]
Phi = gaussian(rng.uniform(-1, 1.5, N), centres, 0.45)
queries = gaussian([-0.7, 0.2, 0.9, 1.4, 3.0], centres, 0.45)
M = Phi.shape[1]


def kernel(first: Array, second: Array, alpha: float) -> Array:
    SN = np.linalg.inv(alpha * np.eye(M) + beta * Phi.T @ Phi)  # (3.54)
    return np.asarray(beta * first @ SN @ second.T)  # (3.62)


# Gram-Schmidt on the data, starting from the constant: psi = V phi.
R = np.linalg.qr(Phi, mode="r")
V = np.linalg.inv(R * np.sign(np.diag(R))[:, None]).T


def claimed_constant() -> float:
    return float(1 / np.sqrt(N))


def claimed_kernel(first: Array, second: Array) -> Array:
    return np.asarray((first @ V.T) @ (second @ V.T).T)


def claimed_sum() -> Array:
    return np.full(len(queries), 1.0)  # (3.116)


def claimed_sum_with_prior(alpha: float) -> Array:
    SN = np.linalg.inv(alpha * np.eye(M) + beta * Phi.T @ Phi)
    return np.asarray(1 - alpha * queries @ SN[:, 0])


route = "direct evaluation"
agree(r"$\psi_0$", np.full(N, claimed_constant()), Phi @ V[0], "Gram-Schmidt")
agree("$k(x,x')$", claimed_kernel(queries, queries[:3]), kernel(queries, queries[:3], 0), route)
agree(r"$\sum_nk(x,x_n)$", claimed_sum(), kernel(queries, Phi, 0).sum(axis=1), route)

sums = kernel(queries, Phi, 0.8).sum(axis=1)
agree(r"the sum at $\alpha=0.8$", claimed_sum_with_prior(0.8), sums, route)
disagree(r"a slip: a sum of 1 at $\alpha=0.8$", claimed_sum(), sums, route)

printed = np.vstack([np.eye(M)[0], V[1:]])
wrong = ((queries @ printed.T) @ (Phi @ printed.T).T).sum(axis=1)
disagree(r"the sum with $\psi_0=1$", wrong, kernel(queries, Phi, 0).sum(axis=1), route)
