"""The decision regions of the K-nearest-neighbour classifier, and the best possible boundary."""

import numpy as np

from labkit import BLUE, INK, RED, figure, slider
from prml.nonparametric import neighbour_classify

rng = np.random.default_rng(5)
X = rng.uniform(-1, 1, (200, 2))
log_odds = 5 * (X[:, 1] - 0.5 * np.sin(np.pi * X[:, 0]))
t = rng.random(200) < 1 / (1 + np.exp(-log_odds))

axis = np.linspace(-1, 1, 80)
grid = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)


def draw(K: int) -> None:
    winners = neighbour_classify(X, t, grid, K).reshape(80, 80)
    fig, ax = figure(height=4.2)
    ax.contourf(axis, axis, winners, [-0.5, 0.5, 1.5], colors=[BLUE, RED], alpha=0.2)
    ax.plot(*X[~t].T, "o", color=BLUE, markersize=4, label=r"$\mathcal{C}_1$")
    ax.plot(*X[t].T, "^", color=RED, markersize=4, label=r"$\mathcal{C}_2$")
    ax.plot(axis, 0.5 * np.sin(np.pi * axis), "--", color=INK, label="best boundary")
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xticks=[-1, 0, 1], yticks=[-1, 0, 1], aspect="equal")
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [1, 3, 7, 15, 41, 121], "$K$", start=15)
