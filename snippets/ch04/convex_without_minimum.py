"""Contours of the logistic error for six points, before and after two labels are swapped."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import minimize

from labkit import BLUE, RED, figure
from prml.arrays import Array

x = np.array([-2.0, -1.2, -0.5, 0.5, 1.0, 2.2])
grid = np.stack(np.meshgrid(np.linspace(-5, 5, 90), np.linspace(-1, 9, 90)), axis=-1)
overlapping, separable = np.array([-1, -1, 1, -1, 1, 1]), np.sign(x)  # s = 2t - 1


def error(w: Array, s: Array) -> Array:
    a = w[..., :1] + w[..., 1:] * x
    return np.asarray(np.logaddexp(0, -s * a).sum(axis=-1))


def overlapping_error(w: Array) -> float:
    return float(error(w, overlapping))


fig, axes = figure(1, 2, height=3.0, sharey=True)
for ax, s, title, levels in [
    (axes[0], overlapping, "overlapping", [3.5, 7]),
    (axes[1], separable, "separable", [0.1, 0.3, 1, 3]),
]:
    lines = ax.contour(grid[..., 0], grid[..., 1], error(grid, s), levels, colors=BLUE)
    ax.clabel(lines, fmt="%g")
    ax.set(xlabel="$w_0$", title=title, xticks=[-4, 0, 4])
best = minimize(overlapping_error, np.zeros(2))
axes[0].plot(*best.x, "o", color=RED)
axes[0].set(ylabel="$w_1$")
plt.show()
