"""The same points fitted by least squares in the forward and in the inverse direction."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.density_network import folded_curve
from prml.network import Network, weight_decay

rng = np.random.default_rng(0)
effect, cause = folded_curve(300, rng)
net, grid = Network(1, 6, 1), np.linspace(0, 1, 200)[:, None]
fig, axes = figure(1, 2, sharey=True)
for ax, X, T, title in zip(
    axes, (cause, effect), (effect, cause), ("forward", "inverse"), strict=True
):
    w = net.train(net.initial(rng, 3.0), X, T, penalty=weight_decay(1e-4))
    ax.plot(X, T, ".", color=BLUE, alpha=0.5, markersize=4)
    ax.plot(grid, net.forward(w, grid)[0], color=RED)
    ax.set(xlabel="$x$", title=title)
axes[0].set(ylabel="$t$")
plt.show()
