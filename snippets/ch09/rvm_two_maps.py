"""Two update rules for one precision: different curves that cross the diagonal together."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, INK, RED, figure
from prml.arrays import Array


def direct(alpha: Array) -> Array:
    """One observation t = sqrt(2), with phi = 1 and beta held at 1."""
    Sigma = 1 / (alpha + 1)
    return np.asarray((1 - alpha * Sigma) / (2 * Sigma**2))  # (7.87), with m^2 = 2 Sigma^2


def em(alpha: Array) -> Array:
    Sigma = 1 / (alpha + 1)
    return np.asarray(1 / (2 * Sigma**2 + Sigma))  # (9.67)


grid = np.linspace(0, 4.3, 100)
fig, axes = figure(1, 2, height=2.7)
for ax, update, colour, title in (axes[0], direct, BLUE, "direct"), (axes[1], em, RED, "EM"):
    path = [np.array(4.0)]
    while abs(path[-1] - 1) > 0.01:
        path.append(update(path[-1]))
    corners = np.repeat(path, 2)
    ax.plot(grid, grid, ":", color=GREY)
    ax.plot(grid, update(grid), color=colour)
    ax.plot(corners[:-1], corners[1:], color=INK, lw=0.8)
    ax.plot(1, 1, "o", color=INK, markersize=4)
    ax.set(title=title, xlabel=r"$\alpha$", xlim=(0, 4.3), ylim=(0, 4.3))
    ax.set(xticks=range(5), yticks=range(5))
axes[0].set_ylabel(r"$\alpha^\mathrm{new}$")
plt.show()
