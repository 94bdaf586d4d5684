"""The weight that the prediction at x gives to each training target."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider
from labkit.data import noisy_sine
from prml.basis import gaussian
from prml.bayes_regression import equivalent_kernel, isotropic_prior, posterior

x, t = noisy_sine(25, np.random.default_rng(3))
alpha, beta, centres, s = 2.0, 1 / 0.3**2, np.linspace(0, 1, 9), 0.1
Phi = gaussian(x, centres, s)
weights = posterior(isotropic_prior(10, alpha), Phi, t, beta)
grid = np.linspace(0, 1, 150)


def draw(query: float) -> None:
    k = equivalent_kernel(weights, gaussian([query], centres, s), Phi, beta)[0]
    _, (top, bottom) = figure(2, 1, height=4.1, sharex=True)
    top.plot(grid, gaussian(grid, centres, s) @ weights.m, color=RED)
    top.plot(x, t, "o", color=BLUE, markersize=4)
    top.plot(query, k @ t, "D", color=INK, markersize=7)  # (3.61)
    top.set(ylabel="$t$", ylim=(-2, 2))
    bottom.axhline(0, color=GREY, lw=0.8)
    bottom.bar(x, k, width=0.025, color=BLUE, lw=0)
    bottom.set(xlabel="$x_n$", ylabel="$k(x,x_n)$", ylim=(-0.12, 0.62))
    for ax in top, bottom:
        ax.axvline(query, ls=":", color=GREY, lw=1)


slider(draw, [0.0, 0.125, 0.25, 0.375, 0.5, 0.75, 1.0], "$x$", start=0.5)
