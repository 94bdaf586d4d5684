"""Nearest-neighbour density estimates from the same 60 points."""

import numpy as np

from labkit import GREEN, INK, RED, figure, slider
from prml.gaussian import normal
from prml.nonparametric import log_neighbour_density

rng = np.random.default_rng(3)
x = np.where(rng.random(60) < 0.4, rng.normal(0.27, 0.06, 60), rng.normal(0.68, 0.1, 60))
grid = np.linspace(-0.1, 1.1, 1200)
truth = 0.4 * normal(grid, 0.27, 0.06**2) + 0.6 * normal(grid, 0.68, 0.1**2)


def draw(K: int) -> None:
    p = np.exp(log_neighbour_density(x[:, None], grid[:, None], K))
    fig, ax = figure(height=2.9)
    ax.plot(grid, p, color=RED, linewidth=1.3, label="estimate")
    ax.plot(grid, truth, "--", color=GREEN, label="true density")
    ax.plot(x, np.full(60, -0.25), "|", color=INK)
    ax.set(xlabel="$x$", ylabel="density", ylim=(-0.5, 6.2))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [1, 3, 6, 12, 20, 40], "$K$", start=12)
