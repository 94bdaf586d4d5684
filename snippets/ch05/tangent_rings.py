"""Learning a function of the radius alone, with and without the tangents of rotation."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.network import Network
from prml.network_regularisers import tangent_penalty

rng = np.random.default_rng(5)
X = rng.uniform(-1.5, 1.5, (10, 2))
T = np.exp(-np.sum(X**2, axis=1, keepdims=True) / 2)
tau = X @ np.array([[0.0, 1.0], [-1.0, 0.0]])  # (-x_2, x_1)
net, side = Network(2, 8, 1), np.linspace(-1.5, 1.5, 50)
grid = np.stack(np.meshgrid(side, side), axis=-1).reshape(-1, 2)
truth, start = np.exp(-np.sum(grid**2, axis=1) / 2), net.initial(rng, 2.0)

fig, axes = figure(1, 2, height=2.9, sharey=True)
for ax, lam in zip(axes, (0, 1), strict=True):
    w = net.train(start, X, T, penalty=tangent_penalty(net, X, tau, lam) if lam else None)
    y = net.forward(w, grid)[0][:, 0]
    for values, colour, style in (truth, GREEN, "--"), (y, RED, "-"):
        ax.contour(
            side, side, values.reshape(50, 50), [0.35, 0.6, 0.85], colors=colour, linestyles=style
        )
    ax.plot(*X.T, "o", color=BLUE, markersize=4)
    gap = np.sqrt(np.mean((y - truth) ** 2))
    ax.set(title=rf"$\lambda={lam},\ \Delta={gap:.3f}$", xlabel="$x_1$", aspect="equal")
axes[0].set_ylabel("$x_2$")
plt.show()
