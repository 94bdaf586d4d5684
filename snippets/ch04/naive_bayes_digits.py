"""What naive Bayes learns about each handwritten digit, and what it would write itself."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, figure, shades
from labkit.data import digits
from prml.generative import fit_naive_bayes

rng = np.random.default_rng(0)
pixels, labels = digits()
train = rng.permutation(len(labels))[:1000]
X, labels = pixels[train] > 7, labels[train]
mu = fit_naive_bayes(X, labels).mu[:, :, 1]

shown = [0, 2, 3, 5, 8]
rows = {
    "data": np.array([X[labels == k][0] for k in shown]),
    r"$\mu_{ki}$": mu[shown],
    "sample": rng.random((len(shown), 64)) < mu[shown],  # (4.81)
}
fig, axes = figure(3, len(shown), height=3.0)
for row, (name, images) in zip(axes, rows.items(), strict=True):
    for ax, image in zip(row, images, strict=True):
        ax.imshow(image.reshape(8, 8), cmap=shades(BLUE), vmin=0, vmax=1, interpolation="none")
        ax.set(xticks=[], yticks=[])
        ax.spines[:].set_visible(True)
    row[0].set_ylabel(name)
plt.show()
