"""A kernel estimate is a sum of bumps, one on each point."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, RED, figure
from prml.gaussian import normal
from prml.nonparametric import cube_density, log_kernel_density

X = np.array([[1.0], [2.0], [2.5], [3.3], [6.0]])
grid = np.linspace(-1, 8, 901)
side = 2
h = side / np.sqrt(12)  # the standard deviation of a box of that side

fig, (upper, lower) = figure(2, 1, height=3.7, sharex=True, sharey=True)
for (x_n,) in X:
    box = (np.abs(grid - x_n) <= side / 2) / side
    upper.fill_between(grid, box / 5, color=BLUE, alpha=0.2, linewidth=0)
    lower.fill_between(grid, normal(grid, x_n, h**2) / 5, color=BLUE, alpha=0.2, linewidth=0)
upper.plot(grid, cube_density(X, grid[:, None], side), color=RED)
lower.plot(grid, np.exp(log_kernel_density(X, grid[:, None], h)), color=RED)
for ax, name in [(upper, "cube kernel"), (lower, "Gaussian kernel")]:
    ax.plot(X, np.full(5, -0.025), "o", color=INK)
    ax.text(8, 0.28, name, ha="right")
    ax.set(ylabel="density")
lower.set(xlabel="$x$")
plt.show()
