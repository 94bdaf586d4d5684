"""A photograph redrawn with K colours chosen by K-means."""

import numpy as np

from labkit import figure, slider
from labkit.data import flower
from prml.kmeans import kmeans, quantised_bits, spread_prototypes

image = flower(4)[8:98, 35:125]
X = image.reshape(-1, 3)


def draw(K: int) -> None:
    runs = [kmeans(X, spread_prototypes(X, K, np.random.default_rng(s))) for s in range(3)]
    fit = min(runs, key=lambda run: run.J[-1])
    palette = np.round(255 * fit.mu) / 255
    _, axes = figure(2, 2, height=3.1, height_ratios=[10, 1])
    axes[0, 0].imshow(image, interpolation="none")
    axes[0, 1].imshow(palette[fit.labels].reshape(image.shape), interpolation="none")
    axes[1, 1].imshow([palette[np.argsort(palette.sum(1))]], aspect="auto", interpolation="none")
    for ax, bits in zip(axes[0], [24 * len(X), quantised_bits(len(X), K)], strict=True):
        ax.set(title=rf"${100 * bits / (24 * len(X)):.1f}\%$")
    for ax in axes.flat:
        ax.axis("off")


slider(draw, [2, 3, 4, 8, 16, 32], "$K$", start=4)
