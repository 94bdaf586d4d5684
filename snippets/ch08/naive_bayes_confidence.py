"""What naive Bayes reports, and what happens, when features are correlated within a class."""

import numpy as np
from scipy.special import expit, logit

from labkit import BLUE, GREY, RED, figure, slider

D, m, N = 5, 0.4, 50_000
rng = np.random.default_rng(822)
t, shared, own = rng.integers(2, size=N), rng.normal(size=(N, 1)), rng.normal(size=(N, D))
grid = expit(np.linspace(-9, 9, 300))


def draw(rho: float) -> None:
    X = m * (2 * t[:, None] - 1) + np.sqrt(rho) * shared + np.sqrt(1 - rho) * own
    reported = expit(2 * m * X.sum(axis=1))
    groups = np.array_split(np.argsort(reported), 14)
    says, happens = [reported[g].mean() for g in groups], [t[g].mean() for g in groups]
    _, ax = figure()
    ax.plot([0, 1], [0, 1], "--", color=GREY)
    ax.plot(grid, expit(logit(grid) / (1 + (D - 1) * rho)), color=RED)
    ax.plot(says, happens, "o", color=BLUE)
    ax.set(xlabel="reported probability", ylabel="true probability")
    ax.set(xlim=(-0.03, 1.03), ylim=(-0.03, 1.03))


slider(draw, [0, 0.1, 0.25, 0.5, 0.75, 0.9], r"$\rho$", start=0.5)
