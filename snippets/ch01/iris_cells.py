"""Classifying irises by a vote in each cell of a finer and finer grid."""

import numpy as np
from matplotlib.patches import Rectangle

from labkit import BLUE, GREEN, GREY, RED, figure, slider
from labkit.data import iris
from prml.cell_vote import cell_vote

measurements, t = iris()
petals = measurements[:, 2:]
X = (petals - petals.min(axis=0)) / np.ptp(petals, axis=0)
species = [("setosa", BLUE, "o"), ("versicolor", RED, "s"), ("virginica", GREEN, "^")]


def draw(B: int) -> None:
    corners = np.array(list(np.ndindex(B, B))) / B
    winners = cell_vote(X, t, corners + 0.5 / B, B)
    fig, ax = figure(height=3.9)
    for k, (name, colour, marker) in enumerate(species):
        for left, bottom in corners[winners == k]:
            ax.add_patch(Rectangle((left, bottom), 1 / B, 1 / B, fc=colour, ec="none", alpha=0.25))
        ax.plot(*X[t == k].T, marker, color=colour, markersize=3.5, label=name)
    edges = np.linspace(0, 1, B + 1)
    ax.hlines(edges, 0, 1, color=GREY, linewidth=0.5)
    ax.vlines(edges, 0, 1, color=GREY, linewidth=0.5)
    ax.set(xlabel="petal length", ylabel="petal width", xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    fig.legend(loc="outside upper center", ncols=3, markerscale=1.7)


slider(draw, [2, 3, 4, 6, 9, 14], "$B$", start=3)
