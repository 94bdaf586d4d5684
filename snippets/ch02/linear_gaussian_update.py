"""Two unknowns, and one noisy measurement of their sum."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from prml.gaussian import ellipse, linear_gaussian_posterior

mu, Lambda, A, b, y = np.zeros(2), np.eye(2), [[1, 1]], [0], 3
ends = np.array([-3, 4])


def draw(noise: float) -> None:
    posterior = linear_gaussian_posterior(mu, Lambda, A, b, [[1 / noise**2]], [y])
    fig, ax = figure(height=3.9)
    ax.plot(*ellipse(mu, np.linalg.inv(Lambda), 2).T, "--", color=BLUE, label="prior")
    ax.plot(ends, y - ends, ":", color=GREEN, label="$x_1 + x_2 = 3$")
    ax.fill_between(ends, y - ends - noise, y - ends + noise, color=GREEN, alpha=0.13, lw=0)
    ax.plot(*ellipse(*posterior, 2).T, color=RED, label="posterior")
    ax.plot(*posterior.mu, "o", color=RED)
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-3, 4), ylim=(-3, 4), aspect="equal")
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [4, 2, 1, 0.5, 0.25, 0.1], "$s$", start=1)
