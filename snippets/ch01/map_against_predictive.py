"""Predictions from the MAP weights alone, and from the whole posterior."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from prml.basis import polynomial
from prml.bayes_regression import isotropic_prior, posterior, predictive

alpha, beta = 0.005, 1 / 0.3**2
rng = np.random.default_rng(7)
noise = rng.normal(0, 0.3, 80)
x = np.r_[0.1, 0.25, 0.4, 0.75, 0.97, 0.58, rng.uniform(0, 1, 74)]
t = np.sin(2 * np.pi * x) + noise
grid = np.linspace(0, 1, 200)


def draw(N: int) -> None:
    weights = posterior(isotropic_prior(10, alpha), polynomial(x[:N], 9), t[:N], beta)
    m, s2 = predictive(weights, polynomial(grid, 9), beta)
    noise_only = np.full_like(s2, 1 / beta)
    fig, axes = figure(2, 1, height=4.6, sharex=True)
    for ax, title, variance in zip(axes, ["MAP", "Bayesian"], [noise_only, s2], strict=True):
        s = np.sqrt(variance)
        ax.fill_between(grid, m - 2 * s, m + 2 * s, color=RED, alpha=0.2, lw=0)
        ax.plot(grid, np.sin(2 * np.pi * grid), "--", color=GREEN, label=r"$\sin 2\pi x$")
        ax.plot(grid, m, color=RED, label="$m(x)$")
        ax.plot(x[:N], t[:N], "o", color=BLUE, ms=4, label="data")
        ax.set(title=title, ylabel="$t$", ylim=(-3, 3))
    axes[1].set(xlabel="$x$")
    fig.legend(*axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)


slider(draw, [1, 2, 3, 4, 5, 6, 10, 20, 80], "$N$", start=4)
