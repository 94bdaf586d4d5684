"""Logistic regression on separable data, as the prior is taken away."""

import numpy as np
from scipy.special import expit

from labkit import BLUE, INK, RED, figure, slider
from prml.basis import polynomial
from prml.logistic import fit_logistic

x = np.array([-2.6, -1.9, -1.3, -0.6, 0.7, 1.1, 1.8, 2.7])
t = x > 0
grid = np.linspace(-3, 3, 600)


def draw(log_alpha: int) -> None:
    w = fit_logistic(polynomial(x, 1), t, alpha=10.0**log_alpha)
    fig, ax = figure(height=2.8)
    ax.plot(grid, expit(polynomial(grid, 1) @ w), color=INK, label=f"$w_1={w[1]:.1f}$")
    ax.plot(x[t], t[t], "o", color=RED, label="$t=1$")
    ax.plot(x[~t], t[~t], "x", color=BLUE, markersize=7, label="$t=0$")
    ax.set(xlabel="$x$", ylabel="$y$", ylim=(-0.07, 1.07))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [1, 0, -1, -2, -4, -6, -9, -12], r"$\log_{10}\alpha$", start=-1)
