"""Exercise 5.1: a tanh network that copies a sigmoid network."""

import numpy as np
from scipy.special import expit

from labkit import agree, disagree
from prml.arrays import Array
from prml.network import Network, with_bias

rng, net = np.random.default_rng(51), Network(2, 4, 3)
W1, W2 = net.unpack(rng.normal(0.2, 1.1, net.W))
X = rng.normal(size=(7, 2))


def claimed_sigmoid(a: Array) -> Array:
    return 1 / 2 + np.tanh(a / 2) / 2


def claimed_weights() -> Array:
    bias = W2[:, 0] + W2[:, 1:].sum(axis=1) / 2
    return net.pack(W1 / 2, np.column_stack([bias, W2[:, 1:] / 2]))


Y = expit(with_bias(expit(with_bias(X) @ W1.T)) @ W2.T)  # (5.7) with h = sigma
agree(r"$\sigma(a)$", claimed_sigmoid(X), expit(X), "direct evaluation")
agree("$y_k$", expit(net.forward(claimed_weights(), X)[0]), Y, "direct evaluation")
halved = expit(net.forward(net.pack(W1, W2) / 2, X)[0])
disagree("a slip: halving every parameter", halved, Y, "direct evaluation")
