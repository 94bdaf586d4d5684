"""Error against size when single pixels, or blocks of four, are quantised."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from labkit.data import flower
from prml.kmeans import kmeans, spread_prototypes

image = 255 * flower(4)[8:98, 35:125]
N = 90 * 90

fig, ax = figure()
for side, sizes, style, colour, label in [
    (1, [2, 4, 8, 16], "o-", BLUE, "single pixels"),
    (2, [2, 4, 8, 16, 32, 64, 128], "s--", RED, "2 × 2 blocks"),
]:
    blocks = image.reshape(90 // side, side, 90 // side, side, 3).swapaxes(1, 2)
    X = blocks.reshape(-1, 3 * side**2)
    bits, errors = [], []
    for K in sizes:
        runs = [kmeans(X, spread_prototypes(X, K, np.random.default_rng(s))) for s in range(3)]
        fit = min(runs, key=lambda run: run.J[-1])
        bits.append((8 * fit.mu.size + len(X) * np.log2(K)) / N)
        errors.append(np.sqrt(np.mean((X - fit.mu.round()[fit.labels]) ** 2)))
    ax.plot(bits, errors, style, color=colour, label=label)
ax.set(xlabel="bits per pixel, code book included", ylabel="RMS error", xlim=0, ylim=0)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
