"""One contour of the two-weight error, and the ellipse that (5.32) puts in its place."""

import numpy as np
from numpy.typing import ArrayLike

from labkit import BLUE, GREY, RED, figure, hessian, slider
from prml.arrays import Array

x, best = np.linspace(-2, 2, 21), np.array([1.5, 1.2])
t = 1.2 * np.tanh(1.5 * x)


def error(w: ArrayLike) -> Array:
    u, v = np.asarray(w)[..., None]
    return np.asarray(np.sum((v * np.tanh(u * x) - t) ** 2, axis=-1) / 2)


lam, U = np.linalg.eigh(hessian(error, best))  # (5.33)
grid = np.meshgrid(np.linspace(0.2, 3, 220), np.linspace(0.7, 1.9, 140))
surface, angle = error(grid), np.linspace(0, 2 * np.pi, 120)


def draw(rise: float) -> None:
    axes = U * np.sqrt(2 * rise / lam)  # each column is a semi-axis, by (5.36)
    fig, ax = figure(height=2.8)
    ax.contour(*grid, surface, [rise], colors=BLUE)
    ax.plot([], [], color=BLUE, label="true contour")
    ellipse = best[:, None] + axes @ np.array([np.cos(angle), np.sin(angle)])
    ax.plot(*ellipse, "--", color=RED, label="quadratic approximation")
    for axis in axes.T:
        ax.plot(*np.transpose([best - axis, best + axis]), color=GREY, linewidth=1)
    ax.set(xlabel="$u$", ylabel="$v$", xlim=(0.2, 3), ylim=(0.7, 1.9), aspect="equal")
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0.003, 0.01, 0.03, 0.06, 0.1, 0.2], r"$\Delta E$", start=0.1)
