"""Orthogonal least squares adds one centre at a time."""

import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure, slider
from labkit.data import noisy_sine
from prml.kernel_regression import select_centres
from prml.kernels import gaussian
from prml.regression import least_squares

x, t = noisy_sine(20, np.random.default_rng(11))
X, grid, k = x[:, None], np.linspace(0, 1, 400)[:, None], gaussian(0.1)
order = select_centres(k(X, X), t, 12)


def draw(M: int) -> None:
    centres = X[order[:M]]
    _, ax = figure()
    ax.plot(grid, np.sin(2 * np.pi * grid), "--", color=GREEN)
    ax.plot(grid, k(grid, centres) @ least_squares(k(X, centres), t), color=RED)
    ax.plot(x, t, "o", color=BLUE)
    ax.plot(centres, np.full(M, -1.55), "^", color=INK)
    ax.set(xlabel="$x$", ylabel="$t$", ylim=(-1.7, 1.5))


slider(draw, [1, 2, 3, 4, 6, 8, 12], "$M$", start=4)
