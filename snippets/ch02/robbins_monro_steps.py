"""Three step schedules estimate a mean from the same stream of data."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure
from prml.sequential import robbins_monro

x = np.random.default_rng(2).normal(2, 1, 1000)
N = np.arange(1.0, len(x) + 1)

fig, ax = figure()
ax.axhline(2, color=GREY, linewidth=0.8)
for a, colour, style, width, label in [
    (np.full(len(x), 0.5), GREEN, "-", 0.6, "$1/2$"),
    (1 / (N + 1), BLUE, "-", 2.4, "$1/(N+1)$"),
    (1 / (N + 1) ** 2, RED, "--", 1.8, "$1/(N+1)^2$"),
]:
    path = robbins_monro(lambda theta, x_N: theta - x_N, -1, x, a)
    ax.plot(N, path[1:], style, color=colour, linewidth=width, label=label)
ax.set(xscale="log", xlabel="$N$", ylabel=r"$\theta^{(N)}$")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
