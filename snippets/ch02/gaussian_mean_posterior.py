"""The posterior over a Gaussian's mean as points arrive."""

import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure, slider
from prml.gaussian import normal
from prml.gaussian_priors import Normal, update_mean

x = np.random.default_rng(1).normal(2, 2, 100)
prior = Normal(mu=0, sigma2=1)
grid = np.linspace(-4, 7, 500)


def draw(N: int) -> None:
    posterior = update_mean(prior, x[:N], sigma2=4)
    fig, ax = figure(height=2.9)
    ax.plot(grid, normal(grid, *posterior), color=RED, label="posterior")
    ax.plot(grid, normal(grid, *prior), "--", color=BLUE, label="prior")
    ax.axvline(2, linestyle=":", color=GREEN, label="true value")
    ax.plot(x[:N], np.full(N, -0.1), "|", color=INK, markersize=8)
    ax.set(xlabel=r"$\mu$", ylabel="density", xlim=(-4, 7), ylim=(-0.2, 2.1))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0, 1, 2, 4, 10, 30, 100], "$N$", start=4)
