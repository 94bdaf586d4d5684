"""K-means on the standardised Old Faithful data, half an iteration at a time."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider
from labkit.data import old_faithful
from prml.kmeans import assign, distortion, update_means

X = old_faithful()
X = (X - X.mean(axis=0)) / X.std(axis=0)

mu, states = np.array([[-1.5, 1.5], [1.5, -1.0]]), {}
for i in range(1, 5):
    labels = assign(X, mu)
    states[f"E{i}"] = labels, mu
    mu = update_means(X, labels, mu)
    states[f"M{i}"] = labels, mu
steps, J = list(states), [distortion(X, *state) for state in states.values()]


def draw(step: str) -> None:
    labels, mu = states[step]
    _, (top, bottom) = figure(2, 1, height=4.8, height_ratios=[3, 1.1])
    for k, (colour, marker) in enumerate([(BLUE, "o"), (RED, "^")]):
        top.plot(*X[labels == k].T, marker, color=colour, markersize=3)
    top.plot(*mu.T, "X", color=INK, markersize=11)
    middle, (dx, dy) = mu.mean(axis=0), mu[1] - mu[0]
    top.axline(middle, middle + np.array([-dy, dx]), color=GREY, linestyle="--")
    top.set(xlim=(-2.9, 2.9), ylim=(-2.3, 2.3), aspect="equal", xlabel="duration", ylabel="wait")
    bottom.plot(J, ".-", color=GREY)
    bottom.plot(steps.index(step), J[steps.index(step)], "o", color=INK, markersize=7)
    bottom.set_xticks(range(8), [rf"$\mathrm{{{s[0]}}}_{s[1]}$" for s in steps])
    bottom.set(ylabel="$J$", ylim=(-50, 1450))


slider(draw, steps, "step")
