"""Dual regression with a Gaussian kernel is a sum of one bump per training point."""

import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure, slider
from labkit.data import noisy_sine
from prml.kernel_regression import dual_coefficients
from prml.kernels import gaussian

x, t = noisy_sine(10, np.random.default_rng(11))
grid = np.linspace(-0.3, 1.3, 321)


def draw(sigma: float) -> None:
    k = gaussian(sigma)
    terms = k(grid[:, None], x[:, None]) * dual_coefficients(k, x[:, None], t, lam=0.1)
    fig, ax = figure()
    ax.plot(grid, terms, color=GREY, lw=0.7)[0].set_label("$a_n k(x, x_n)$")
    ax.plot(grid[60:261], np.sin(2 * np.pi * grid[60:261]), "--", color=GREEN)
    ax.plot(grid, terms.sum(axis=1), color=RED, label="$y(x)$")
    ax.plot(x, t, "o", color=BLUE, label="data")
    ax.set(xlabel="$x$", ylabel="$t$", ylim=(-3, 3))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0.02, 0.05, 0.1, 0.15, 0.2, 0.4, 1.0], r"$\sigma$", start=0.1)
