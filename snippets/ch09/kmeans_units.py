"""Three clusters of the same eruptions, with the duration in minutes and in seconds."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from labkit.data import old_faithful
from prml.kmeans import kmeans, spread_prototypes

rng = np.random.default_rng(0)
fig, axes = figure(1, 2, sharey=True)
for ax, factor, name in zip(axes, [1, 60], ["duration (min)", "duration (s)"], strict=True):
    X = old_faithful() * [factor, 1]
    fit = min((kmeans(X, spread_prototypes(X, 3, rng)) for _ in range(20)), key=lambda f: f.J[-1])
    order = np.argsort(fit.mu[:, 1])
    for k, colour, marker in zip(order, [BLUE, RED, GREEN], "o^+", strict=True):
        ax.plot(*X[fit.labels == k].T, marker, color=colour, markersize=3.5)
    ax.set(xlabel=name)
axes[0].set(ylabel="wait (min)")
plt.show()
