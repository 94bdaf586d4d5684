"""The predictive distribution, and curves drawn from the posterior, as data accumulate."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from prml.basis import gaussian
from prml.bayes_regression import isotropic_prior, posterior, predictive

rng = np.random.default_rng(8)
alpha, beta, centres, s = 2.0, 1 / 0.3**2, np.linspace(0, 1, 9), 0.1
x = rng.uniform(0, 1, 100)
t = np.sin(2 * np.pi * x) + rng.normal(0, 0.3, 100)
grid = np.linspace(0, 1, 150)
Phi, Phi_grid = gaussian(x, centres, s), gaussian(grid, centres, s)


def draw(N: int) -> None:
    weights = posterior(isotropic_prior(10, alpha), Phi[:N], t[:N], beta)
    mean, variance = predictive(weights, Phi_grid, beta)
    sigma = np.sqrt(variance)
    fig, (top, bottom) = figure(2, 1, height=4.3, sharex=True)
    top.plot(grid, mean, color=RED, label="mean")
    top.fill_between(
        grid, mean - sigma, mean + sigma, color=RED, alpha=0.2, lw=0, label=r"$\pm\sigma_N(x)$"
    )
    W = weights.sample(6, np.random.default_rng(1))
    bottom.plot(grid, Phi_grid @ W.T, color=RED, lw=0.9)
    for ax in top, bottom:
        ax.plot(grid, np.sin(2 * np.pi * grid), "--", color=GREEN, label=r"$\sin 2\pi x$")
        ax.plot(x[:N], t[:N], "o", color=BLUE, markersize=5 if N < 30 else 2.5)
        ax.set(ylim=(-2.6, 2.6))
    top.set(ylabel="$t$")
    bottom.set(xlabel="$x$", ylabel=r"$y(x,\mathbf{w})$")
    fig.legend(*top.get_legend_handles_labels(), loc="outside upper center", ncols=3)


slider(draw, [0, 1, 2, 4, 8, 25, 100], "$N$", start=4)
