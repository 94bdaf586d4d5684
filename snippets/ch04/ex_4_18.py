"""Exercise 4.18: the gradient of the multiclass cross-entropy."""

import numpy as np
from scipy.special import softmax

from labkit import agree, disagree, gradient
from prml.arrays import Array
from prml.labels import one_of_k

rng = np.random.default_rng(418)
N, M, K = 7, 3, 4
Phi, W = rng.normal(0.3, 0.9, (N, M)), rng.normal(size=(K, M))  # row j of W is w_j
T = one_of_k([2, 0, 3, 1, 2, 2, 0])


def error(A: Array) -> float:
    """(4.108), as a function of the activations (N, K)."""
    return float(-np.sum(T * np.log(softmax(A, axis=1))))


def claimed_slope_in_a(Y: Array) -> Array:
    return Y - T


def claimed_gradient(Y: Array, j: int) -> Array:
    return (Y[:, j] - T[:, j]) @ Phi  # (4.109)


Y = softmax(Phi @ W.T, axis=1)
in_a, in_w = gradient(error, Phi @ W.T), gradient(lambda V: error(Phi @ V.T), W)
gradients = [claimed_gradient(Y, j) for j in range(K)]

agree(r"$\partial E/\partial a_{nj}$", claimed_slope_in_a(Y), in_a, "finite differences")
agree(r"$\nabla_{\mathbf{w}_j}E$", gradients, in_w, "finite differences")
disagree("a slip: only the term $k=j$", (T * (Y - 1)).T @ Phi, in_w, "finite differences")
