"""With nu fixed, the tube finds its own width."""

import numpy as np

from labkit import BLUE, INK, RED, figure, slider
from labkit.data import noisy_sine
from prml.kernels import gaussian
from prml.svm import nu_regression

grid = np.linspace(0, 1, 150)


def draw(noise: float) -> None:
    x, t = noisy_sine(60, np.random.default_rng(4), noise)
    y = nu_regression(x[:, None], t, gaussian(0.2), 300.0, 0.3, tol=1e-4)
    curve, S = y(grid[:, None]), y.support
    _, ax = figure(height=3.3)
    ax.fill_between(grid, curve - y.epsilon, curve + y.epsilon, color=RED, alpha=0.15, lw=0)
    ax.plot(grid, curve, color=RED)
    ax.plot(x, t, "o", ms=3, color=BLUE)
    ax.plot(x[S], t[S], "o", ms=9, mfc="none", mec=INK, mew=1)
    title = rf"$\epsilon={y.epsilon:.2f},\ N_\mathcal{{S}}={len(S)}$"
    ax.set(xlabel="$x$", ylabel="$t$", ylim=(-1.8, 2.4), title=title)


slider(draw, [0.05, 0.1, 0.2, 0.3, 0.4, 0.5], "noise", start=0.3)
