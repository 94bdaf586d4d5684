"""Good and bad ends of K-means on five well-separated groups."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, INK, ORANGE, PURPLE, RED, figure, table
from prml.kmeans import kmeans, random_prototypes, spread_prototypes

rng = np.random.default_rng(3)
centres = np.array([[0, 0], [6, 1], [1, 7], [7, 8], [11, 4]])
X = np.repeat(centres, 30, axis=0) + rng.normal(0, 0.6, (150, 2))

runs = {
    name: [kmeans(X, choose(X, 5, rng)) for _ in range(100)]
    for name, choose in [("random points", random_prototypes), ("k-means++", spread_prototypes)]
}
ranked = sorted(runs["random points"], key=lambda fit: fit.J[-1])

fig, axes = figure(1, 2, height=2.5, sharey=True)
for ax, fit in zip(axes, [ranked[0], ranked[80]], strict=True):
    for k, colour in enumerate([BLUE, RED, GREEN, ORANGE, PURPLE]):
        ax.plot(*X[fit.labels == k].T, "o^sDv"[k], color=colour, markersize=2.5)
    ax.plot(*fit.mu.T, "X", color=INK, markersize=8)
    ax.set(aspect="equal", xticks=[], yticks=[], title=f"$J = {fit.J[-1]:.0f}$")
plt.show()

best = ranked[0].J[-1]
table(
    ["start", "runs in 100 that reach the left result"],
    [[name, sum(np.isclose(fit.J[-1], best) for fit in fits)] for name, fits in runs.items()],
)
