"""The noisy sine curve at several sizes, with the band that the noise mostly stays in."""

import numpy as np

from labkit import BLUE, GREEN, figure, slider
from labkit.data import noisy_sine

grid = np.linspace(0, 1, 200)
curve = np.sin(2 * np.pi * grid)


def draw(N: int) -> None:
    x, t = noisy_sine(N, np.random.default_rng(11))
    fig, ax = figure()
    ax.fill_between(grid, curve - 0.3, curve + 0.3, color=GREEN, alpha=0.2, lw=0)
    ax.plot(grid, curve, "--", color=GREEN, label=r"$\sin 2\pi x$")
    ax.plot(x, t, "o", color=BLUE, ms=4, label="data")
    ax.set(xlabel="$x$", ylabel="$t$", ylim=(-1.9, 1.9))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [10, 15, 25, 50, 100], "$N$", start=10)
