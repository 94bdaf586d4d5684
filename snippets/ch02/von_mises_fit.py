"""Maximum likelihood fits to angles whose peak lies close to the cut at 0."""

import numpy as np

from labkit import BLUE, GREY, RED, figure, slider
from prml.gaussian import normal
from prml.von_mises import fit_von_mises, log_von_mises

grid = np.linspace(0, 2 * np.pi, 300)


def draw(m: float) -> None:
    theta = np.random.default_rng(0).vonmises(0.4, m, 500) % (2 * np.pi)
    heights, edges = np.histogram(theta, np.linspace(0, 2 * np.pi, 25), density=True)
    fig, ax = figure(height=2.9)
    ax.stairs(heights, edges, fill=True, color=GREY, alpha=0.35)
    ax.plot(grid, np.exp(log_von_mises(grid, *fit_von_mises(theta))), color=RED, label="von Mises")
    ax.plot(grid, normal(grid, theta.mean(), theta.var()), "--", color=BLUE, label="Gaussian")
    ax.set_xticks([0, np.pi, 2 * np.pi], ["$0$", r"$\pi$", r"$2\pi$"])
    ax.set(xlabel=r"$\theta$", ylabel="density", ylim=(0, 1.7))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0.1, 0.5, 1, 2, 4, 8, 16], "$m$", start=4)
