"""Exercise 5.24: linear maps of the inputs and outputs can be absorbed into the weights."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array
from prml.network import Network

rng = np.random.default_rng(524)
net, (a, b, c, d) = Network(3, 4, 2), (2.3, -0.7, 1.9, 0.6)
w, X = net.initial(rng), rng.normal(size=(5, 3))
W1, W2 = net.unpack(w)


def claimed_first_layer() -> Array:
    return np.column_stack([W1[:, 0] - b / a * W1[:, 1:].sum(axis=1), W1[:, 1:] / a])


def claimed_second_layer() -> Array:
    return np.column_stack([c * W2[:, 0] + d, c * W2[:, 1:]])


def claimed_factors() -> Array:
    return np.array([a**2, c**-2])


V1, V2, y = claimed_first_layer(), claimed_second_layer(), net.forward(w, X)[0]
route = "direct evaluation"
agree("$y_k$", net.forward(net.pack(V1, W2), a * X + b)[0], y, route)
agree(r"$\widetilde y_k$", net.forward(net.pack(W1, V2), X)[0], c * y + d, route)
old, new = (np.array([np.sum(W[:, 1:] ** 2) for W in pair]) for pair in ((W1, W2), (V1, V2)))
agree("$a^2,\\ c^{-2}$", claimed_factors(), old / new, route)
disagree("$a^{1/2},\\ c^{-1/2}$", [a**0.5, c**-0.5], old / new, route)
