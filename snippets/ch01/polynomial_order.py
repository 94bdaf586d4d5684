"""Least-squares polynomials of rising order through the same ten points."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from labkit.data import noisy_sine
from prml.basis import polynomial
from prml.regression import least_squares

x, t = noisy_sine(10, np.random.default_rng(11))
grid = np.linspace(0, 1, 300)


def draw(M: int) -> None:
    w = least_squares(polynomial(x, M), t)
    fig, ax = figure()
    ax.plot(grid, np.sin(2 * np.pi * grid), "--", color=GREEN, label=r"$\sin 2\pi x$")
    ax.plot(grid, polynomial(grid, M) @ w, color=RED, label=r"$y(x, \mathbf{w}^\star)$")
    ax.plot(x, t, "o", color=BLUE, label="data")
    ax.set(xlabel="$x$", ylabel="$t$", ylim=(-1.9, 1.9))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, range(10), "$M$", start=3)
