"""Backpropagation through five units that do not fall into layers."""

import numpy as np

from labkit import agree, gradient
from prml.arrays import Array

links = [(1, 3), (2, 3), (2, 4), (3, 4), (3, 5), (4, 5), (2, 5)]  # from i to j
x, t = {1: 0.7, 2: -1.3}, 0.4


def forward(w: Array) -> dict[int, float]:
    z = dict(x)
    for j in (3, 4, 5):
        a = sum(w[n] * z[i] for n, (i, end) in enumerate(links) if end == j)  # (5.48)
        z[j] = a if j == 5 else np.tanh(a)  # (5.49)
    return z


def backward(w: Array, z: dict[int, float]) -> list[float]:
    delta = {5: z[5] - t}  # (5.54)
    for j in (4, 3):
        received = sum(w[n] * delta[k] for n, (start, k) in enumerate(links) if start == j)
        delta[j] = (1 - z[j] ** 2) * received  # (5.56)
    return [delta[j] * z[i] for i, j in links]  # (5.53)


w = np.random.default_rng(8).normal(0, 0.8, len(links))
numerical = gradient(lambda v: (forward(v)[5] - t) ** 2 / 2, w)
agree(r"$\partial E_n/\partial w_{ji}$", backward(w, forward(w)), numerical, "finite differences")
