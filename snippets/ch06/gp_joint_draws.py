"""Test targets drawn jointly, and drawn one at a time from the same marginals."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, INK, figure
from prml.gaussian_process import predict_joint, standard_kernel

rng = np.random.default_rng(2)
x, t, grid = np.array([0.1, 0.25, 0.9]), np.array([0.6, 1.0, -0.5]), np.linspace(0, 1, 60)
m, S = predict_joint(standard_kernel([1, 25, 0, 0]), x[:, None], t, 2500, grid[:, None])
sigma = np.sqrt(np.diag(S))
roots = {"jointly": np.linalg.cholesky(S), "one at a time": np.diag(sigma)}

fig, axes = figure(1, 2, height=2.9, sharey=True)
for ax, (title, root) in zip(axes, roots.items(), strict=True):
    ax.fill_between(grid, m - 2 * sigma, m + 2 * sigma, color=GREY, alpha=0.2, lw=0)
    for colour, width in (BLUE, 1.6), (GREEN, 0.8):
        ax.plot(grid, m + root @ rng.normal(size=len(grid)), color=colour, linewidth=width)
    ax.plot(x, t, "o", color=INK)
    ax.set(title=title, xlabel="$x$", xticks=[0, 0.5, 1])
axes[0].set_ylabel("$t$")
plt.show()
