"""One forward and one backward pass through a network with seven weights."""

import numpy as np

from labkit import gradient, table
from prml.network import Network

x, t = np.array([1.0, 2.0]), 2.0  # x_0 = 1 carries the biases
W1, W2 = np.array([[0.1, 0.2], [0.4, -0.7]]), np.array([[0.3, 0.8, -0.5]])

z = np.concatenate([[1], np.tanh(W1 @ x)])  # (5.62), (5.63)
y = W2 @ z  # (5.64)
delta_k = y - t  # (5.65)
delta_j = (1 - z[1:] ** 2) * (delta_k @ W2[:, 1:])  # (5.66)
slope = np.concatenate([np.outer(delta_j, x).ravel(), np.outer(delta_k, z).ravel()])  # (5.67)

net = Network(1, 2, 1)
numerical = gradient(lambda w: net.error(w, [x[1:]], [[t]])[0], net.pack(W1, W2))
names = [f"$w^{{(1)}}_{{{j}{i}}}$" for j in (1, 2) for i in (0, 1)]
names += [f"$w^{{(2)}}_{{1{j}}}$" for j in (0, 1, 2)]
rows = [[name, a, b] for name, a, b in zip(names, slope, numerical, strict=True)]
table(["weight", "backpropagation", "finite differences"], rows, style=".6f")
