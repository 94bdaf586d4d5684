"""Softmax regression on three overlapping classes."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure
from prml.basis import with_bias
from prml.labels import one_of_k
from prml.logistic import fit_softmax, log_softmax

rng = np.random.default_rng(3)
labels = np.repeat([0, 1, 2], 40)
X = np.array([[-1.7, -0.6], [1.7, -0.8], [0.2, 1.2]])[labels] + rng.normal(0, 0.85, (120, 2))
W = fit_softmax(with_bias(X), one_of_k(labels))

x1, x2 = np.meshgrid(np.linspace(-4.5, 4.5, 240), np.linspace(-3, 3.5, 180))
log_Y = log_softmax(with_bias(np.column_stack([x1.ravel(), x2.ravel()])) @ W)

fig, ax = figure(height=3.6)
for k, (colour, marker) in enumerate([(RED, "o"), (BLUE, "x"), (GREEN, "^")]):
    y = np.exp(log_Y[:, k]).reshape(x1.shape)
    lead = (log_Y[:, k] - np.delete(log_Y, k, axis=1).max(axis=1)).reshape(x1.shape)
    ax.contourf(x1, x2, y, [0.9, 1.1], colors=colour, alpha=0.18)
    ax.contour(x1, x2, lead, [0], colors=INK, linewidths=1.2)
    ax.plot(*X[labels == k].T, marker, color=colour, ms=4, label=rf"$\mathcal{{C}}_{k + 1}$")
ax.set(xlabel="$x_1$", ylabel="$x_2$")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
