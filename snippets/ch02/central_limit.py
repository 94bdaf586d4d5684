"""The mean of N exponential variables, standardised, against the standard Gaussian."""

import numpy as np

from labkit import BLUE, RED, figure, slider
from prml.gaussian import normal

draws = np.random.default_rng(0).exponential(size=(40_000, 100))
grid = np.linspace(-4, 4, 200)
edges = np.linspace(-4, 4, 41)


def draw(N: int) -> None:
    z = (draws[:, :N].mean(axis=1) - 1) * np.sqrt(N)
    heights = np.histogram(z, edges)[0] / (len(z) * np.diff(edges))
    fig, ax = figure(height=2.7)
    ax.stairs(heights, edges, fill=True, color=BLUE, alpha=0.45, label="standardised mean")
    ax.plot(grid, normal(grid, 0, 1), color=RED, label=r"$\mathcal{N}(0, 1)$")
    ax.set(xlabel="$z$", ylabel="density", ylim=(0, 0.95))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [1, 2, 3, 5, 10, 30, 100], "$N$", start=3)
