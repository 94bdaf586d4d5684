"""The lower bound F(xi) on the average of a sigmoid under a Gaussian of mean 1."""

import numpy as np
from scipy.special import expit

from labkit import GREEN, RED, figure, integral, slider
from prml.gaussian import normal
from prml.local_bounds import best_xi, log_integral_lower

mu = 1.0
xi = np.linspace(0, 8, 200)


def draw(s: float) -> None:
    exact = integral(lambda u: expit(mu + s * u) * normal(u, 0, 1))  # (10.145)
    best = best_xi(mu, s**2)
    fig, ax = figure(height=2.9)
    ax.axhline(exact, ls="--", color=GREEN, label="$I$")
    ax.plot(xi, np.exp(log_integral_lower(mu, s**2, xi)), color=RED, label=r"$F(\xi)$")
    top = np.exp(log_integral_lower(mu, s**2, best))
    ax.plot(best, top, "o", color=RED, label=r"$F(\xi^\star)$")
    ax.set(xlabel=r"$\xi$", ylim=(0.15, 0.78))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0.25, 0.5, 1.0, 2.0, 3.0, 5.0], "$s$", start=2.0)
