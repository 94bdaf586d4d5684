"""Exercise 5.22: the three blocks of the exact Hessian."""

import numpy as np
from scipy.special import log_softmax, softmax

from labkit import agree, disagree, gradient
from prml.arrays import Array

rng = np.random.default_rng(522)
W1, W2 = rng.normal(0, 0.7, (4, 2)), rng.normal(size=(3, 4))
x, t = np.array([0.8, -1.3]), np.array([0.0, 1, 0])


def E(W1: Array, W2: Array) -> float:
    return float(-t @ log_softmax(W2 @ np.tanh(W1 @ x)))  # softmax, so that M is full


z = np.tanh(W1 @ x)
h1, h2, y = 1 - z**2, -2 * z * (1 - z**2), softmax(W2 @ z)
delta, M, unit = y - t, np.diag(y) - np.outer(y, y), np.eye(4)


def claimed_blocks() -> tuple[Array, Array, Array]:
    """Capital indices stand for primed ones."""
    second = np.einsum("j,J,kK->kjKJ", z, z, M)  # (5.93)
    first = np.einsum("i,I,J,jJ,J->jiJI", x, x, h2, unit, delta @ W2)
    first += np.einsum("i,I,J,j,jJ->jiJI", x, x, h1, h1, W2.T @ M @ W2)  # (5.94)
    braces = np.einsum("k,jJ->jkJ", delta, unit) + np.einsum("J,kj->jkJ", z, M @ W2)
    return second, first, np.einsum("i,j,jkJ->jikJ", x, h1, braces)  # (5.95)


second, first, mixed = claimed_blocks()
both_2 = gradient(lambda V: gradient(lambda U: E(W1, U), V), W2)
both_1 = gradient(lambda V: gradient(lambda U: E(U, W2), V), W1)
one_each = gradient(lambda V: gradient(lambda U: E(U, V), W1), W2)
route = "finite differences"
agree("$w^{(2)},w^{(2)}$", second, both_2, route, rtol=1e-4)
agree("$w^{(1)},w^{(1)}$", first, both_1, route, rtol=1e-4)
agree("$w^{(1)},w^{(2)}$", mixed, one_each, route, rtol=1e-4)
disagree(r"$j\leftrightarrow j'$", mixed.swapaxes(0, 3), one_each, route)
