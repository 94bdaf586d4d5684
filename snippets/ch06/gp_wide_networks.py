"""The joint prior of a network's output at two inputs, for a narrow and a wide network."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, figure
from prml.gaussian import ellipse

rng = np.random.default_rng(7)
x = np.array([-0.3, 0.6])


def outputs(M: int, S: int) -> np.ndarray:
    u, b, v = rng.normal(size=(3, S, M, 1))
    return np.asarray((v * np.tanh(3 * (u * x + b))).sum(axis=1) / np.sqrt(M))


K = np.cov(outputs(1, 100_000).T)  # the same for every M
fig, axes = figure(1, 2, height=2.9, sharex=True, sharey=True)
for ax, M in zip(axes, (1, 100), strict=True):
    ax.plot(*outputs(M, 600).T, ".", color=BLUE, markersize=2)
    ax.plot(*ellipse([0, 0], K, 2).T, color=INK)
    ax.set(xlabel="$y(-0.3)$", title=f"$M={M}$", aspect="equal")
axes[0].set_ylabel("$y(0.6)$")
plt.show()
