"""Exercise 5.40: the ingredients of the Laplace scheme for softmax outputs."""

import numpy as np
from scipy.special import log_softmax, softmax

from labkit import agree, agree_sampled, disagree, gradient, hessian
from prml.arrays import Array
from prml.network import Network

rng = np.random.default_rng(40)
net, N, alpha = Network(1, 2, 3), 7, 0.6
X, w_MAP = rng.normal(size=(N, 1)), rng.normal(size=net.W)  # these identities hold at any w
T = np.eye(net.K)[rng.integers(net.K, size=N)]


def a(w: Array) -> Array:
    return net.forward(w, X)[0]


B = gradient(a, w_MAP).transpose(0, 2, 1)  # (N, W, K)


def claimed_outer_product() -> Array:
    Y = softmax(a(w_MAP), axis=1)
    return np.asarray(
        np.sum([B[n] @ (np.diag(y) - np.outer(y, y)) @ B[n].T for n, y in enumerate(Y)], axis=0)
    )


def claimed_covariance(B: Array, A: Array) -> Array:
    return np.asarray(B.T @ np.linalg.solve(A, B))


H = hessian(lambda w: -np.sum(T * log_softmax(a(w_MAP) + (w - w_MAP) @ B, axis=1)), w_MAP, 1e-2)
agree(r"$\mathbf{H}$", claimed_outer_product(), H, "finite differences", rtol=1e-3)
A = alpha * np.eye(net.W) + H
shifts = rng.multivariate_normal(np.zeros(net.W), np.linalg.inv(A), 300_000) @ B[0]
V = rng.normal(size=(net.K, 8))  # variances along 8 directions fix all 6 entries of a covariance
claimed = np.diag(V.T @ claimed_covariance(B[0], A) @ V)
agree_sampled(r"$\mathbf{v}^\mathrm{T}\boldsymbol{\Sigma}_a\mathbf{v}$", claimed, (shifts @ V) ** 2)


def claimed_probabilities() -> list[float]:
    return [0.357, 0.216, 0.427]


spread = np.array([0.5, 0, 0]) + np.outer(rng.normal(0, 5, 100_000), [0, 0, 1])
agree_sampled(r"$p(\mathcal{C}_k)$", claimed_probabilities(), softmax(spread, axis=1))
disagree(
    r"$\mathbf{b}^\mathrm{T}\mathbf{w}_\mathrm{MAP}\ne a_\mathrm{MAP}$",
    w_MAP @ B[0],
    a(w_MAP)[0],
    "direct evaluation",
)
