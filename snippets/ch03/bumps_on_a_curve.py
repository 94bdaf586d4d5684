"""Centres on a grid against centres on the data, when the inputs lie near a curve."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.spatial.distance import cdist

from labkit import BLUE, GREY, RED, figure

rng = np.random.default_rng(6)
u = rng.uniform(0, 1, 300)
X = 0.5 + (0.15 + 0.33 * u[:, None]) * np.column_stack([np.cos(6.5 * u), np.sin(6.5 * u)])
X += rng.normal(0, 0.008, X.shape)
spacing = 0.1
ticks = np.arange(spacing / 2, 1, spacing)
grid = np.array([(a, b) for a in ticks for b in ticks])
used = np.unique(cdist(X, grid).argmin(axis=1))

# Keep adding the input farthest from every centre, until none is worse off than on the grid.
centres = X[:1]
while (distance := cdist(X, centres).min(axis=1)).max() > spacing / np.sqrt(2):
    centres = np.vstack([centres, X[distance.argmax()]])

fig, (left, right) = figure(1, 2, height=2.7, sharey=True)
left.plot(*np.delete(grid, used, axis=0).T, "+", color=GREY, markersize=4)
for ax, mu, title in [(left, grid[used], "on a grid"), (right, centres, "on the data")]:
    ax.plot(*X.T, ".", color=BLUE, markersize=2.5)
    ax.plot(*mu.T, "o", color=RED, markerfacecolor="none", markersize=7)
    ax.set(xlabel="$x_1$", title=title, aspect="equal", xlim=(0, 1.02), ylim=(0, 1))
    ax.set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
left.set_ylabel("$x_2$")
plt.show()
