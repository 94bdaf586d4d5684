"""A boundary round unlabelled data that leaves out a chosen fraction of it."""

import numpy as np

from labkit import BLUE, INK, RED, figure, slider
from prml.kernels import gaussian
from prml.svm import one_class

centres = np.repeat([[-1.3, -0.5], [1.4, 0.6]], [60, 40], axis=0)
X = centres + np.random.default_rng(6).normal(0, 0.55, (100, 2))
u, v = np.meshgrid(np.linspace(-3.4, 3.4, 70), np.linspace(-2.4, 2.4, 50))


def draw(nu: float) -> None:
    y = one_class(X, gaussian(1.0), nu)
    height = y(np.column_stack([u.ravel(), v.ravel()])).reshape(u.shape)
    outside = y(X) < -1e-5
    _, ax = figure(height=3.3)
    ax.contour(u, v, height, [0], colors=INK, linewidths=1)
    ax.plot(*X[~outside].T, "o", ms=3, color=BLUE)
    ax.plot(*X[outside].T, "x", ms=5, color=RED)
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-3.4, 3.4), ylim=(-2.4, 2.4), aspect="equal")


slider(draw, [0.05, 0.1, 0.2, 0.3, 0.5, 0.7], r"$\nu$", start=0.2)
