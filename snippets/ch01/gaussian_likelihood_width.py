"""The likelihood of five points under Gaussians of different widths."""

import numpy as np

from labkit import BLUE, GREY, RED, figure, slider
from prml.gaussian import normal

x = np.array([1.5, 2.5, 3.0, 3.5, 4.5])
mu = x.mean()  # (1.55)
grid, sigmas = np.linspace(-1, 7, 400), np.linspace(0.38, 3.1, 200)
log_likelihood = [np.log(normal(x, mu, sigma**2)).sum() for sigma in sigmas]  # (1.54)


def draw(sigma: float) -> None:
    heights = normal(x, mu, sigma**2)
    _, (top, bottom) = figure(2, 1, height=4.3)
    top.plot(grid, normal(grid, mu, sigma**2), color=RED)
    top.vlines(x, 0, heights, color=BLUE)
    top.plot(x, heights, "o", color=BLUE, clip_on=False)
    top.set(xlabel="$x$", ylabel=r"$\mathcal{N}(x|3,\sigma^2)$", ylim=(0, 1.05))
    bottom.plot(sigmas, log_likelihood, color=GREY)
    bottom.plot(sigma, np.log(heights).sum(), "o", color=RED, ms=8)
    bottom.set(xlabel=r"$\sigma$", ylabel="log likelihood")


slider(draw, [0.4, 0.5, 0.7, 1.0, 1.4, 2.0, 3.0], r"$\sigma$", start=1.0)
