"""A slice through a bivariate Gaussian, and the conditional density along it."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider
from prml.gaussian import conditional, ellipse, marginal, normal

mu, Sigma = np.zeros(2), np.array([[5.0, 4.0], [4.0, 5.0]])
grid = np.linspace(-7, 7, 200)
alone = marginal(mu, Sigma, [0])
line = [conditional(mu, Sigma, [1], [x_b]).mu[0] for x_b in (-5.5, 5.5)]


def draw(x_b: int) -> None:
    given = conditional(mu, Sigma, [1], [x_b])
    fig, (top, bottom) = figure(2, 1, height=4.6, sharex=True, height_ratios=[2, 1])
    for Delta in (1, 2):
        top.plot(*ellipse(mu, Sigma, Delta).T, color=GREY)
    top.plot(line, [-5.5, 5.5], ":", color=INK, label=r"$\mu_{a|b}$")
    top.axhline(x_b, color=RED)
    top.plot(given.mu, x_b, "o", color=RED)
    top.set(ylabel="$x_b$", ylim=(-5.5, 5.5))
    bottom.plot(grid, normal(grid, *given.mu, *given.Sigma), color=RED, label="$p(x_a|x_b)$")
    bottom.plot(grid, normal(grid, *alone.mu, *alone.Sigma), "--", color=BLUE, label="$p(x_a)$")
    bottom.set(xlabel="$x_a$", ylabel="density", xlim=(-7, 7), ylim=(0, 0.32))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, range(-4, 5), "$x_b$", start=2)
