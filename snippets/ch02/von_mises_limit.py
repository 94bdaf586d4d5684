"""The von Mises density of the rescaled angle, against the standard Gaussian."""

import numpy as np

from labkit import BLUE, RED, figure, slider
from prml.gaussian import normal
from prml.von_mises import log_von_mises

grid = np.linspace(-4.5, 4.5, 300)


def draw(m: float) -> None:
    xi = np.sqrt(m) * np.linspace(-np.pi, np.pi, 600)
    density = np.exp(log_von_mises(xi / np.sqrt(m), 0, m)) / np.sqrt(m)
    fig, ax = figure(height=2.8)
    ax.plot(xi, density, color=RED, label="von Mises")
    ax.plot(grid, normal(grid, 0, 1), "--", color=BLUE, label=r"$\mathcal{N}(\xi|0, 1)$")
    ax.set(xlabel=r"$\xi$", ylabel="density", xlim=(-4.5, 4.5), ylim=(0, 0.43))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0.5, 1, 2, 4, 10, 30], "$m$", start=1)
