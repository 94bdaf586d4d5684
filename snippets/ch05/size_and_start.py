"""Unregularised networks of several sizes, each trained from several random starts."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from labkit.data import noisy_sine
from prml.network import Network

rng = np.random.default_rng(11)
x, t = noisy_sine(10, rng)
grid, sizes = np.linspace(0, 1, 200), [1, 2, 3, 4, 6, 8, 10]


def distance(M: int) -> float:
    net = Network(1, M, 1)
    w = net.train(net.initial(rng, 2.0), 4 * x[:, None] - 2, t[:, None], steps=300)
    y = net.forward(w, 4 * grid[:, None] - 2)[0][:, 0]
    return float(np.sqrt(np.mean((y - np.sin(2 * np.pi * grid)) ** 2)))


Delta = np.array([[distance(M) for _ in range(8)] for M in sizes])
fig, ax = figure()
ax.semilogy(np.repeat(sizes, 8), Delta.ravel(), "x", color=BLUE, label="one start")
ax.semilogy(sizes, np.median(Delta, axis=1), color=RED, label="median")
ax.set(xlabel="$M$", ylabel=r"$\Delta$", xticks=sizes)
ax.set_yticks([0.2, 0.5, 1, 2], ["0.2", "0.5", "1", "2"])
ax.minorticks_off()
fig.legend(loc="outside upper center", ncols=2)
plt.show()
