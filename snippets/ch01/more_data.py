"""The ninth-order polynomial, fitted to more and more points."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from labkit.data import noisy_sine
from prml.basis import polynomial
from prml.regression import least_squares

grid = np.linspace(0, 1, 300)


def draw(N: int) -> None:
    x, t = noisy_sine(N, np.random.default_rng(11))
    w = least_squares(polynomial(x, 9), t)
    fig, ax = figure()
    ax.plot(x, t, "o", color=BLUE, markersize=3.5, alpha=0.7, label="data")
    ax.plot(grid, np.sin(2 * np.pi * grid), "--", color=GREEN, label=r"$\sin 2\pi x$")
    ax.plot(grid, polynomial(grid, 9) @ w, color=RED, label=r"$y(x, \mathbf{w}^\star)$")
    ax.set(xlabel="$x$", ylabel="$t$", ylim=(-1.9, 1.9))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [10, 15, 25, 50, 100, 300], "$N$", start=100)
