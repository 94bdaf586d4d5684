"""Prediction intervals for a line, with the noise precision integrated out or fixed."""

import numpy as np
from scipy import stats

from labkit import BLUE, INK, RED, figure, slider
from prml.basis import polynomial
from prml.bayes_regression import isotropic_prior, posterior, predictive

rng = np.random.default_rng(3)
x = rng.uniform(-1, 1, 40)
t = 0.8 * x - 0.3 + rng.normal(0, 0.3, 40)
grid = np.linspace(-1, 1, 100)
a_0, b_0, prior = 1.0, 0.1, isotropic_prior(2, 0.1)  # m_0 = 0, S_0 = 10 I


def draw(N: int) -> None:
    Phi = polynomial(x[:N], 1)
    weights = posterior(prior, Phi, t[:N], beta=1.0)  # beta = 1 gives this m_N and S_N
    squares = np.sum((t[:N] - Phi @ weights.m) ** 2) + weights.m @ prior.precision @ weights.m
    a_N, b_N = a_0 + N / 2, b_0 + squares / 2
    mu, c = predictive(weights, polynomial(grid, 1), beta=1.0)
    scale = np.sqrt(c * b_N / a_N)
    wide, narrow = scale * stats.t.ppf(0.975, 2 * a_N), scale * stats.norm.ppf(0.975)

    fig, ax = figure()
    ax.fill_between(grid, mu - wide, mu + wide, color=RED, alpha=0.2, lw=0, label="unknown noise")
    ax.plot(grid, mu - narrow, "--", color=BLUE, label="fixed noise")
    ax.plot(grid, mu + narrow, "--", color=BLUE)
    ax.plot(grid, mu, color=RED)
    ax.plot(x[:N], t[:N], "o", color=INK, markersize=4)
    ax.set(xlabel="$x$", ylabel="$t$", xticks=[-1, 0, 1], ylim=(-3, 4))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [2, 3, 5, 10, 20, 40], "$N$", start=3)
