"""Exercise 5.18: gradients in a network with skip-layer weights."""

import numpy as np

from labkit import agree, gradient
from prml.arrays import Array

rng = np.random.default_rng(518)
D, M, K = 2, 4, 3
W1, W2, S = rng.normal(size=(M, D + 1)), rng.normal(size=(K, M + 1)), rng.normal(size=(K, D))
x, t = np.append(1, rng.normal(size=D)), rng.normal(size=K)


def E(W1: Array, W2: Array, S: Array) -> float:
    y = W2 @ np.append(1, np.tanh(W1 @ x)) + S @ x[1:]
    return float(np.sum((y - t) ** 2) / 2)


def claimed_gradients() -> tuple[Array, Array, Array]:
    z = np.append(1, np.tanh(W1 @ x))
    delta = W2 @ z + S @ x[1:] - t
    hidden = ((1 - z**2) * (delta @ W2))[1:]
    return np.outer(delta, x[1:]), np.outer(hidden, x), np.outer(delta, z)


skip, first, second = claimed_gradients()
route = "finite differences"
agree(r"$\partial E_n/\partial w^{(s)}_{ki}$", skip, gradient(lambda U: E(W1, W2, U), S), route)
agree(r"$\partial E_n/\partial w^{(1)}_{ji}$", first, gradient(lambda U: E(U, W2, S), W1), route)
agree(r"$\partial E_n/\partial w^{(2)}_{kj}$", second, gradient(lambda U: E(W1, U, S), W2), route)
