"""The perceptron, one update at a time, on eight points with no bias term."""

import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure, slider
from prml.discriminants import perceptron

Phi = np.array([[0, -1], [3, 0], [-2, -3], [3, 2], [3, -3], [-1, 1], [3, -1], [0, -3]])
t = np.array([-1, 1, -1, 1, -1, 1, 1, -1])
run = perceptron(Phi, t, w=[2, -2])


def draw(tau: int) -> None:
    w = run.weights[tau]
    margins = Phi @ w * t
    _, ax = figure(height=3.9)
    edge = 20 * np.array([-w[1], w[0]])
    ax.fill(*np.c_[edge, -edge, 20 * w - edge, 20 * w + edge], color=BLUE, alpha=0.1)
    ax.plot(*np.c_[edge, -edge], color=INK, linewidth=1.2)
    ax.plot(*Phi[t > 0].T, "o", color=BLUE, markersize=6)
    ax.plot(*Phi[t < 0].T, "x", color=RED, markersize=7, markeredgewidth=2)
    arrow = {"arrowstyle": "-|>", "lw": 2, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", w, (0, 0), arrowprops={**arrow, "color": INK})
    if tau < len(run.mistakes):
        ax.plot(*Phi[run.mistakes[tau]], "o", color=GREEN, markerfacecolor="none", markersize=15)
        ax.annotate("", run.weights[tau + 1], w, arrowprops={**arrow, "color": GREEN, "ls": ":"})
    E_P = np.maximum(0, -margins).sum()  # (4.54)
    ax.set_title(rf"$\mathbf{{w}}=({w[0]:g},{w[1]:g})^\mathrm{{T}},\quad E_\mathrm{{P}}={E_P:g}$")
    ax.set(xlabel=r"$\phi_1$", ylabel=r"$\phi_2$", xlim=(-5, 5), ylim=(-3.8, 4.4), aspect="equal")


slider(draw, range(len(run.weights)), r"$\tau$")
