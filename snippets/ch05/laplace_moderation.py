"""Class probabilities from the most probable weights, and averaged over the posterior."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import BLUE, INK, ORANGE, figure
from prml.bayes_network_laplace import fit_evidence, predict_binary
from prml.network import Network, binary_cross_entropy

rng = np.random.default_rng(2)
X = rng.normal(size=(100, 2))
T = (rng.uniform(size=100) < expit(3 * (X[:, 1] - np.sin(2 * X[:, 0]))))[:, None]
net = Network(2, 8, 1)
q = fit_evidence(net, net.initial(rng), X, T, 0.05, error=binary_cross_entropy)[-1]
x1, x2 = np.meshgrid(np.linspace(-4, 4, 80), np.linspace(-4, 4, 80))
grid = np.column_stack([x1.ravel(), x2.ravel()])
maps = {"plug-in": expit(net.forward(q.w, grid)[0]), "averaged": predict_binary(q, grid)}
fig, axes = figure(1, 2, sharey=True)
for ax, (title, p) in zip(axes, maps.items(), strict=True):
    ax.plot(*X[T[:, 0]].T, "o", color=BLUE, markersize=3)
    ax.plot(*X[~T[:, 0]].T, "x", color=ORANGE, markersize=4)
    ax.contour(x1, x2, p.reshape(x1.shape), [0.5], colors=INK)
    for levels, colour in [([0, 0.1], ORANGE), ([0.9, 1], BLUE)]:
        ax.contourf(x1, x2, p.reshape(x1.shape), levels, colors=colour, alpha=0.25)
    ax.set(xlabel="$x_1$", title=title, aspect="equal")
axes[0].set(ylabel="$x_2$")
plt.show()
