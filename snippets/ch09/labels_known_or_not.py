"""The log likelihood of two means, with and without the labels."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from labkit import BLUE, RED, figure

rng = np.random.default_rng(3)
first = rng.random(40) < 0.6
x = np.where(first, -1.5, 1.5) + rng.normal(size=40)

grid = np.linspace(-3.5, 3.5, 101)
mu1, mu2 = np.meshgrid(grid, grid)
log_first = np.log(0.6) + norm.logpdf(x, mu1[..., None])
log_second = np.log(0.4) + norm.logpdf(x, mu2[..., None])
surfaces = {
    "labels known": np.where(first, log_first, log_second).sum(axis=2),  # (9.36)
    "labels hidden": np.logaddexp(log_first, log_second).sum(axis=2),  # (9.14)
}

fig, axes = figure(1, 2, sharey=True, height=3.1)
for ax, (title, surface) in zip(axes, surfaces.items(), strict=True):
    levels = surface.max() - np.array([128, 64, 32, 16, 8, 4])
    ax.contour(mu1, mu2, surface, levels, colors=BLUE, linestyles="-", linewidths=1.1)
    ax.plot(mu1.flat[surface.argmax()], mu2.flat[surface.argmax()], "*", color=RED, markersize=9)
    ax.set(title=title, xlabel=r"$\mu_1$", aspect="equal", xticks=[-2, 0, 2], yticks=[-2, 0, 2])
axes[0].set(ylabel=r"$\mu_2$")
plt.show()
