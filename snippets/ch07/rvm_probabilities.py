"""The class probabilities of an RVM, beside those of the distribution that made the data."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import softmax

from labkit import BLUE, INK, RED, figure
from prml.kernels import gaussian
from prml.rvm import fit_classifier, kernel_design

centres, cluster = np.array([[-1.4, -0.6], [-0.5, 0.8], [0.6, -0.6], [1.5, 0.8]]), np.arange(80) % 4
X = centres[cluster] + 0.6 * np.random.default_rng(4).normal(size=(80, 2))
t, k = (cluster % 2).astype(float), gaussian(0.8)
model = fit_classifier(kernel_design(k, X, X), t)

u, v = np.meshgrid(np.linspace(-4, 4, 70), np.linspace(-4, 4, 70))
grid = np.column_stack([u.ravel(), v.ravel()])
squared = np.sum((grid[:, None] - centres) ** 2, axis=2)
truth = softmax(-squared / (2 * 0.6**2), axis=1)[:, 1::2].sum(axis=1)
panels = {"truth": truth, "RVM": model.probability(kernel_design(k, grid, X))}

_, axes = figure(1, 2, sharey=True)
for ax, (name, p) in zip(axes, panels.items(), strict=True):
    ax.contourf(u, v, p.reshape(u.shape), [-1, 0.1], colors=[BLUE], alpha=0.18)
    ax.contourf(u, v, p.reshape(u.shape), [0.9, 2], colors=[RED], alpha=0.18)
    ax.contour(u, v, p.reshape(u.shape), [0.5], colors=INK, linewidths=1)
    ax.plot(*X[t == 0].T, ".", color=BLUE, ms=4)
    ax.plot(*X[t == 1].T, "x", color=RED, ms=3)
    ax.set(title=name, xlabel="$x_1$")
axes[0].set(ylabel="$x_2$")
plt.show()
