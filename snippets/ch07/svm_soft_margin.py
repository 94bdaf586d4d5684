"""Overlapping classes: what the price C of slack does to the boundary."""

import numpy as np

from labkit import BLUE, INK, RED, figure, slider
from prml.kernels import gaussian
from prml.svm import soft_margin

t = np.repeat([1.0, -1.0], 30)
X = np.random.default_rng(5).normal(size=(60, 2)) + np.outer(t, [1, 0])
u, v = np.meshgrid(np.linspace(-4, 4, 80), np.linspace(-2.8, 2.8, 60))


def draw(C: float) -> None:
    y = soft_margin(X, t, gaussian(1.2), C, tol=1e-3)
    height = y(np.column_stack([u.ravel(), v.ravel()])).reshape(u.shape)
    _, ax = figure(height=3.5)
    ax.contour(u, v, height, [-1, 0, 1], colors=INK, linestyles=["--", "-", "--"], linewidths=1)
    ax.plot(*X[t > 0].T, "o", ms=4, color=BLUE)
    ax.plot(*X[t < 0].T, "s", ms=4, color=RED)
    ax.plot(*X[y.support].T, "o", ms=9, mfc="none", mec=INK, mew=0.7)
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-4, 4), ylim=(-2.8, 2.8))
    ax.set_title(rf"$N_\mathcal{{S}}={len(y.support)}$")


slider(draw, [0.1, 0.3, 1, 10, 100, 1000], "$C$", start=1)
