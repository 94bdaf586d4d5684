"""Functions drawn from the prior (5.123), changing one group's precision at a time."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.network import Network
from prml.network_regularisers import group_precisions

net, x = Network(1, 12, 1), np.linspace(-1, 1, 300)
draws = np.random.default_rng(4).normal(size=(3, net.W))
settings = {
    r"$\alpha=1$": (1, 1, 1, 1),
    r"$\alpha_2^{w}=0.1$": (1, 1, 0.1, 1),
    r"$\alpha_1^{w}=0.001$": (0.001, 1, 1, 1),
    r"$\alpha_1^{w}=\alpha_1^{b}=0.001$": (0.001, 0.001, 1, 1),
}
fig, axes = figure(2, 2, height=4, sharex=True, sharey=True)
for ax, (title, alphas) in zip(axes.flat, settings.items(), strict=True):
    weights = draws / np.sqrt(group_precisions(net, *alphas))
    for w, colour, style in zip(weights, (BLUE, RED, GREEN), ("-", "--", ":"), strict=True):
        ax.plot(x, net.forward(w, x[:, None])[0], style, color=colour)
    ax.set_title(title)
plt.setp(axes[1], xlabel="$x$")
plt.setp(axes[:, 0], ylabel="$y$")
plt.show()
