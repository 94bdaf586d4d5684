"""Least squares with nine Gaussian bumps and a constant, as the bumps widen."""

import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure, slider
from labkit.data import noisy_sine
from prml.basis import gaussian
from prml.regression import least_squares

x, t = noisy_sine(30, np.random.default_rng(3), noise=0.2)
grid, mu = np.linspace(0, 1, 400), np.linspace(0, 1, 9)


def draw(s: float) -> None:
    w = least_squares(gaussian(x, mu, s), t)
    Phi = gaussian(grid, mu, s)
    fig, (top, bottom) = figure(2, 1, height=4.2, sharex=True, height_ratios=[1, 2.6])
    top.plot(grid, Phi[:, 1:], color=GREY, linewidth=1)
    top.set(ylabel=r"$\phi_j(x)$", ylim=(0, 1.05), title=rf"$\max|w_j|={np.abs(w).max():.1f}$")
    bottom.plot(grid, np.sin(2 * np.pi * grid), "--", color=GREEN, label=r"$\sin 2\pi x$")
    bottom.plot(grid, Phi @ w, color=RED, label=r"$y(x,\mathbf{w}_\mathrm{ML})$")
    bottom.plot(x, t, "o", color=BLUE, markersize=4, label="data")
    bottom.set(xlabel="$x$", ylabel="$t$", ylim=(-1.9, 1.9))
    fig.legend(loc="outside lower center", ncols=3)


slider(draw, [0.02, 0.04, 0.07, 0.12, 0.16, 0.2, 0.3], "$s$", start=0.12)
