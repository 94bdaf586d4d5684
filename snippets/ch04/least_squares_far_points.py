"""Points far on the correct side drag a least-squares boundary into the other points."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider
from prml.discriminants import LinearDiscriminant, least_squares_classifier
from prml.gaussian import sample
from prml.labels import one_of_k

rng = np.random.default_rng(3)
Sigma = [[0.25, 0.0], [0.0, 1.2]]
near = np.vstack([sample([-1.3, 0], Sigma, 40, rng), sample([1.3, 0], Sigma, 40, rng)])
extra = sample([1.3, 0], 0.1 * np.eye(2), 12, rng)
labels = np.repeat([0, 1], [40, 52])
original = least_squares_classifier(near, one_of_k(labels[:80]))


def boundary(model: LinearDiscriminant) -> tuple[list[float], list[float]]:
    w, w0 = model.W[:, 0] - model.W[:, 1], model.w0[0] - model.w0[1]  # (4.10)
    x2 = [-9.0, 5.0]
    return [-(w0 + w[1] * height) / w[0] for height in x2], x2


def draw(d: int) -> None:
    X = np.vstack([near, extra + d * np.array([0.93, -0.37])])
    model = least_squares_classifier(X, one_of_k(labels))
    wrong = model.classify(X) != labels
    fig, ax = figure(height=3.2)
    ax.plot(*X[labels == 0].T, "o", color=BLUE, markersize=3.5)
    ax.plot(*X[labels == 1].T, "x", color=RED, markersize=4)
    ax.plot(*X[wrong].T, "o", color=INK, markerfacecolor="none", markersize=9)
    ax.plot(*boundary(model), color=INK, label="all points")
    ax.plot(*boundary(original), "--", color=GREY, label="without the group")
    ax.text(0.97, 0.9, "errors", transform=ax.transAxes, ha="right")
    ax.text(0.97, 0.8, str(wrong.sum()), transform=ax.transAxes, ha="right")
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-3.5, 14), ylim=(-5.5, 4), aspect="equal")
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, range(0, 13, 2), "$d$", start=12)
