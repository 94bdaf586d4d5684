"""Support vector regression with tubes of growing width."""

import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure, slider
from labkit.data import noisy_sine
from prml.kernels import gaussian
from prml.svm import regression

x, t = noisy_sine(30, np.random.default_rng(4), 0.2)
grid = np.linspace(0, 1, 150)


def draw(epsilon: float) -> None:
    y = regression(x[:, None], t, gaussian(0.2), 5.0, epsilon, tol=1e-4)
    curve, S = y(grid[:, None]), y.support
    _, ax = figure(height=3.3)
    ax.fill_between(grid, curve - epsilon, curve + epsilon, color=RED, alpha=0.15, lw=0)
    ax.plot(grid, curve, color=RED)
    ax.plot(grid, np.sin(2 * np.pi * grid), "--", color=GREEN)
    ax.plot(x, t, "o", ms=4, color=BLUE)
    ax.plot(x[S], t[S], "o", ms=10, mfc="none", mec=INK, mew=1)
    ax.set(xlabel="$x$", ylabel="$t$", ylim=(-1.7, 1.7), title=rf"$N_\mathcal{{S}}={len(S)}$")


slider(draw, [0.0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.8], r"$\epsilon$", start=0.2)
