"""Three models of the same data, as one point with t = 0 moves deep into the other class."""

import numpy as np
from scipy.special import expit, ndtr

from labkit import BLUE, GREEN, GREY, INK, RED, figure, slider
from prml.basis import polynomial
from prml.logistic import fit_logistic, fit_noisy_labels, fit_probit

rng = np.random.default_rng(1)
x = np.linspace(-3, 3, 100)
t = rng.random(100) < ndtr(1.5 * x)
grid = np.linspace(-3, 10.5, 400)
EPSILON, ALPHA = 0.01, 0.001


def draw(position: int) -> None:
    Phi, targets, G = polynomial(np.append(x, position), 1), np.append(t, 0), polynomial(grid, 1)
    clean = expit(G @ fit_noisy_labels(Phi, targets, EPSILON, ALPHA))
    fig, ax = figure()
    ax.plot(x, t, "|", color=GREY, markersize=7)
    ax.plot(position, 0, "X", color=INK, markersize=9)
    ax.plot(grid, ndtr(G @ fit_probit(Phi, targets)), "--", color=BLUE, label="probit")
    ax.plot(grid, expit(G @ fit_logistic(Phi, targets)), color=RED, label="logistic")
    ax.plot(grid, EPSILON + (1 - 2 * EPSILON) * clean, ":", color=GREEN, label="noisy labels")
    ax.set(xlabel="$x$", ylabel="$p(t=1|x)$", ylim=(-0.07, 1.07))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [-2, 0, 2, 4, 6, 8, 10], "position of the cross", start=6)
