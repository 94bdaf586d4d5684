"""Four distributions with one mean and covariance, and the entropy of each."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure

rng = np.random.default_rng(14)
N = 900
root = np.linalg.cholesky([[1.5, 0.7], [0.7, 0.8]])

# Samples with zero mean and identity covariance, and their exact entropies.
angle, radius = rng.uniform(0, 2 * np.pi, N), 2 * np.sqrt(rng.uniform(size=N))
disc = radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
cases = [
    ("parallelogram", rng.uniform(-np.sqrt(3), np.sqrt(3), (N, 2)), np.log(12)),
    ("ellipse", disc, np.log(4 * np.pi)),
    ("Laplace", rng.laplace(0, np.sqrt(1 / 2), (N, 2)), 2 + np.log(2)),
    ("Gaussian", rng.normal(size=(N, 2)), 1 + np.log(2 * np.pi)),
]

fig, axes = figure(2, 2, height=4.1)
for ax, (name, Z, entropy) in zip(axes.flat, cases, strict=True):
    colour = RED if name == "Gaussian" else BLUE
    ax.plot(*(root @ Z.T), ".", color=colour, markersize=2.5, alpha=0.6, rasterized=True)
    H = entropy + np.log(np.linalg.det(root))  # a linear map adds ln |det|
    ax.text(0.04, 0.88, rf"$\mathrm{{H}}={H:.2f}$", transform=ax.transAxes)
    ax.set(title=name, xlim=(-4.8, 4.8), ylim=(-3.5, 3.5), xticks=[], yticks=[], aspect="equal")
plt.show()
