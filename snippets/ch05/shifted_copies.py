"""A fully connected network on digits, with and without shifted copies of its training set."""

import numpy as np

from labkit import table
from labkit.data import digits
from prml.arrays import Array
from prml.network import Network, softmax_cross_entropy, weight_decay

rng = np.random.default_rng(0)
pixels, labels = digits()
train, test = np.split(rng.permutation(len(labels)), [300])
framed = np.pad(pixels.reshape(-1, 8, 8) / 16, ((0, 0), (1, 1), (1, 1)))


def moved(right: int, down: int) -> Array:
    return framed[:, 1 - down : 9 - down, 1 - right : 9 - right].reshape(-1, 64)


net = Network(64, 30, 10)
start, rows = net.initial(rng), []
for name, shifts in ("originals", [0]), ("with copies", [-1, 0, 1]):
    X = np.vstack([moved(right, 0)[train] for right in shifts])
    T = np.eye(10)[np.tile(labels[train], len(shifts))]
    w = net.train(start, X, T, softmax_cross_entropy, penalty=weight_decay(0.05), steps=80)
    outputs = [net.forward(w, moved(*move)[test])[0] for move in ((0, 0), (1, 0), (0, 1))]
    rows.append([name, *(f"{np.mean(a.argmax(axis=1) != labels[test]):.0%}" for a in outputs)])
table(["training", "unmoved", "right", "down"], rows)
