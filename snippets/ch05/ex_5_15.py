"""Exercise 5.15: the Jacobian by a forward pass, in a network with two hidden layers."""

import numpy as np
from scipy.special import expit, softmax

from labkit import agree, gradient
from prml.arrays import Array

rng = np.random.default_rng(515)
sizes = [2, 5, 4, 3]
layers = [
    (rng.normal(size=(sizes[n + 1], sizes[n])), rng.normal(size=sizes[n + 1])) for n in range(3)
]
x = rng.normal(size=2)


def activations(z: Array) -> Array:
    for W, bias in layers:
        a = W @ z + bias  # (5.48)
        z = np.tanh(a)  # (5.49)
    return np.asarray(a)


def claimed_jacobians(x: Array) -> tuple[Array, Array, Array]:
    z, G = x, np.eye(len(x))
    for W, bias in layers[:-1]:
        z = np.tanh(W @ z + bias)
        G = (1 - z**2)[:, None] * (W @ G)
    W, bias = layers[-1]
    a, F = W @ z + bias, W @ G
    s, y = expit(a), softmax(a)
    return F, (s * (1 - s))[:, None] * F, y[:, None] * (F - y @ F)


linear, sigmoid, normalised = claimed_jacobians(x)
route = "finite differences"
agree("$y_k=a_k$", linear, gradient(activations, x), route)
agree(r"$y_k=\sigma(a_k)$", sigmoid, gradient(lambda u: expit(activations(u)), x), route)
agree(r"$y_k\propto e^{a_k}$", normalised, gradient(lambda u: softmax(activations(u)), x), route)
