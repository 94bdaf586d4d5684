"""Thirty Gibbs sweeps on a Gaussian with unit variances and correlation r."""

import numpy as np

from labkit import BLUE, GREY, INK, figure, slider
from prml.gaussian import ellipse
from prml.mcmc import gibbs


def draw(r: float) -> None:
    rng, width = np.random.default_rng(6), np.sqrt(1 - r**2)
    z = gibbs(lambda i, z, rng: rng.normal(r * z[1 - i], width), [-1.2, -1.2], 30, rng)
    _, ax = figure(height=3.8)
    for Delta in (1, 2):
        ax.plot(*ellipse([0, 0], [[1, r], [r, 1]], Delta).T, color=GREY, lw=1)
    ax.step(*z.T, "o-", where="post", color=BLUE, lw=0.9, ms=3.5)  # z_1 moves, then z_2
    ax.plot(*z[0], "s", color=INK)
    ax.text(-3.4, 2.5, f"$l={width:.2f}$")
    ax.set(xlabel="$z_1$", ylabel="$z_2$", xlim=(-3.6, 3.6), ylim=(-3, 3), aspect="equal")


slider(draw, [0.0, 0.5, 0.8, 0.9, 0.95, 0.99, 0.998], "$r$", start=0.95)
