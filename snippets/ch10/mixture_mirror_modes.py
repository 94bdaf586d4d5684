"""The posterior over the two means of a mixture, which is its own mirror image."""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

from labkit import BLUE, GREY, figure, shades

x = np.array([-2.1, -1.2, -0.6, -0.1, 1.1, 1.7, 2.2, 3.0])
grid = np.linspace(-3.5, 4, 150)
curves = stats.norm.pdf(x[:, None], grid)  # (N, grid): equal weights and unit variances
prior = stats.norm.pdf(grid, 0, 3)
posterior = ((curves[:, :, None] + curves[:, None]) / 2).prod(axis=0) * np.outer(prior, prior)
posterior /= posterior.max()

fig, ax = figure(height=3.3)
levels = [0.01, 0.1, 0.3, 0.6, 1]
ax.contourf(grid, grid, posterior, levels, cmap=shades(BLUE))
ax.contour(grid, grid, posterior, levels[:-1], colors=[BLUE], linewidths=0.8)
ax.plot(grid[[0, -1]], grid[[0, -1]], "--", color=GREY)
ax.set(xlabel=r"$\mu_1$", ylabel=r"$\mu_2$", aspect="equal")
plt.show()
