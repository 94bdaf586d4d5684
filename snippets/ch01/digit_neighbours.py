"""Distances to the nearest neighbour among real digits, and among digits with shuffled pixels."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.spatial.distance import pdist, squareform

from labkit import BLUE, RED, figure
from labkit.data import digits
from prml.arrays import Array


def nearest(X: Array) -> Array:
    """The distance from each row to its nearest neighbour, over the mean distance of all pairs."""
    pairs = pdist(X)
    distances = squareform(pairs / pairs.mean())
    np.fill_diagonal(distances, np.inf)
    return np.asarray(distances.min(axis=1))


real, _ = digits()
# Each pixel keeps its own values, but is dealt out among the images independently of the others.
shuffled = np.random.default_rng(7).permuted(real, axis=0)
bins = np.linspace(0, 1, 51).tolist()

fig, ax = figure()
ax.hist(nearest(real), bins, color=BLUE, alpha=0.6, label="real digits")
ax.hist(nearest(shuffled), bins, histtype="step", color=RED, lw=1.8, label="pixels shuffled")
ax.set(xlabel="nearest distance / mean distance", ylabel="images", xlim=(0, 1))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
