"""Gaussian bumps at uneven centres, before and after division by their sum."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, INK, ORANGE, RED, figure
from prml.kernel_regression import normalised_weights
from prml.kernels import gaussian

X, grid = np.array([[-0.6], [-0.4], [-0.2], [0.6]]), np.linspace(-1.2, 1.2, 400)[:, None]
panels = {
    r"$\nu(x - x_n)$": gaussian(0.13)(grid, X),
    "$h(x - x_n)$": normalised_weights(grid, X, 0.13),  # (6.41)
}
fig, axes = figure(2, 1, height=3.6, sharex=True, sharey=True)
for ax, (label, values) in zip(axes, panels.items(), strict=True):
    for column, colour in zip(values.T, [BLUE, ORANGE, GREEN, RED], strict=True):
        ax.plot(grid, column, color=colour)
    ax.plot(grid, values.sum(axis=1), ":", color=INK)
    ax.set(ylabel=label)
axes[1].set(xlabel="$x$")
plt.show()
