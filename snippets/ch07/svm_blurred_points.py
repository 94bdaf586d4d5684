"""The best line for blurred points turns into the maximum-margin line as the blur shrinks."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_ndtr, logsumexp

from labkit import BLUE, GREY, INK, RED, figure, slider
from prml.arrays import Array
from prml.kernels import linear
from prml.svm import hard_margin

t = np.repeat([1.0, -1.0], 5)
X = np.array(
    [
        [0.5, 1.0, 1.8, 2.4, 1.5, -0.5, -0.9, -1.7, -2.3, -1.2],
        [0.0, 1.3, 1.0, 1.7, 2.0, 0.0, -1.2, -1.6, -0.8, -2.0],
    ]
).T
widest = hard_margin(X, t, linear())
u, v = np.meshgrid(np.linspace(-3.5, 3.5, 20), np.linspace(-2.6, 2.6, 20))
grid = np.column_stack([u.ravel(), v.ravel()])


def height(line: Array, points: Array) -> Array:
    """Signed distances from a line, given as the angle of its normal and an offset."""
    return np.asarray(points @ [np.cos(line[0]), np.sin(line[0])] + line[1])


def log_error(line: Array, sigma: float) -> float:
    return float(logsumexp(log_ndtr(-t * height(line, X) / sigma)))


def draw(sigma: float) -> None:
    line = minimize(log_error, np.array([0.3, 0.0]), args=(sigma,)).x
    _, ax = figure(height=3.4)
    turn = np.linspace(0, 2 * np.pi, 60)
    for (x1, x2), label in zip(X, t, strict=True):
        disc = x1 + sigma * np.cos(turn), x2 + sigma * np.sin(turn)
        ax.fill(*disc, color=BLUE if label > 0 else RED, alpha=0.1, lw=0)
    ax.contour(u, v, widest(grid).reshape(u.shape), [0], colors=GREY, linestyles="--")
    ax.contour(u, v, height(line, grid).reshape(u.shape), [0], colors=INK)
    ax.plot(*X[t > 0].T, "o", color=BLUE)
    ax.plot(*X[t < 0].T, "s", color=RED)
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-3.5, 3.5), ylim=(-2.6, 2.6), aspect="equal")
    ax.set_title(rf"$\min\ d_n={np.min(t * height(line, X)):.2f}$")


slider(draw, [2, 1.5, 1, 0.7, 0.5, 0.35, 0.2], r"$\sigma$", start=1)
