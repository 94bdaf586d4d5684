"""A fit in Celsius is converted exactly to Fahrenheit, and training then continues."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from labkit.data import noisy_sine
from prml.network import Network, weight_decay
from prml.network_regularisers import group_precisions

rng = np.random.default_rng(11)
x, t = noisy_sine(10, rng)
X, T, grid = 4 * x[:, None] - 2, t[:, None], np.linspace(-2, 2, 200)[:, None]
net, a, b, lam = Network(1, 4, 1), 1.8, 32.0, 0.1
start = net.initial(rng, 2.0)
penalties = {
    "one coefficient": (np.full(net.W, lam), np.full(net.W, lam)),  # (5.112)
    "one for each layer": (  # (5.121)
        group_precisions(net, lam, 0, lam, 0),
        group_precisions(net, a**2 * lam, 0, lam, 0),
    ),
}

fig, axes = figure(1, 2, sharey=True)
for ax, (title, (before, after)) in zip(axes, penalties.items(), strict=True):
    w = net.train(start, X, T, penalty=weight_decay(before), steps=2000)
    W1, W2 = net.unpack(w)
    V1 = np.column_stack([W1[:, 0] - b / a * W1[:, 1], W1[:, 1] / a])  # (5.117), (5.116)
    v = net.train(net.pack(V1, W2), a * X + b, T, penalty=weight_decay(after), steps=2000)
    celsius, fahrenheit = net.forward(w, grid)[0], net.forward(v, a * grid + b)[0]
    lines = ax.plot(grid, celsius, color=GREEN) + ax.plot(grid, fahrenheit, "--", color=RED)
    ax.plot(X, T, "o", color=BLUE, markersize=4)
    ax.set(xlabel="$x$", title=title)
axes[0].set_ylabel("$t$")
fig.legend(lines, ["Celsius", "Fahrenheit"], loc="outside upper center", ncols=2)
plt.show()
