"""Histograms of the same 60 points, with two placements of the edges."""

import numpy as np

from labkit import BLUE, GREEN, INK, figure, slider
from prml.gaussian import normal
from prml.nonparametric import histogram_density

rng = np.random.default_rng(3)
x = np.where(rng.random(60) < 0.4, rng.normal(0.27, 0.06, 60), rng.normal(0.68, 0.1, 60))
grid = np.linspace(-0.1, 1.1, 300)
truth = 0.4 * normal(grid, 0.27, 0.06**2) + 0.6 * normal(grid, 0.68, 0.1**2)


def draw(Delta: float) -> None:
    fig, axes = figure(2, 1, height=3.9, sharex=True, sharey=True)
    for ax, shift in zip(axes, (0, 0.5), strict=True):
        edges = Delta * (np.arange(-1, 1 / Delta + 2) + shift)
        p = histogram_density(x, edges)
        ax.stairs(p, edges, fill=True, color=BLUE, alpha=0.5, label="histogram")
        ax.plot(grid, truth, "--", color=GREEN, label="true density")
        ax.plot(x, np.full(60, -0.35), "|", color=INK)
        ax.set(ylabel="density", xlim=(-0.1, 1.1), ylim=(-0.7, 6.2))
    axes[1].set(xlabel="$x$")
    fig.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=2)


slider(draw, [0.02, 0.05, 0.1, 0.15, 0.25, 0.4], r"$\Delta$", start=0.1)
