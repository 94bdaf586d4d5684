"""Linear machines for three classes in a row: one against the rest, and one against one."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.kernels import linear
from prml.svm import one_versus_one, one_versus_rest

labels = np.repeat([0, 1, 2], 20)
X = np.random.default_rng(2).normal(0, [0.35, 0.9], (60, 2)) + np.outer(labels - 1, [2, 0])
u, v = np.meshgrid(np.linspace(-3.3, 3.3, 200), np.linspace(-3, 3, 200))
grid, colours = np.column_stack([u.ravel(), v.ravel()]), [BLUE, GREEN, RED]
methods = {"one versus the rest": one_versus_rest, "one versus one": one_versus_one}

fig, axes = figure(1, 2, height=2.7, sharey=True)
for ax, (name, method) in zip(axes, methods.items(), strict=True):
    scores = method(X, labels, linear(), 1.0)
    winner = scores(grid).argmax(axis=1).reshape(u.shape)
    for k, marker in enumerate("o^s"):
        ax.contourf(u, v, 1.0 * (winner == k), [0.5, 1.5], colors=[colours[k]], alpha=0.2)
        ax.plot(*X[labels == k].T, marker, ms=4, color=colours[k])
    ax.set(title=name, xlabel="$x_1$")
axes[0].set_ylabel("$x_2$")
plt.show()
