"""The best weights inside a disc and inside a diamond of the same radius."""

import numpy as np

from labkit import BLUE, GREY, INK, ORANGE, RED, figure, slider
from prml.arrays import Array

best = np.array([0.8, 1.6])
A = np.array([[1.0, 0.35], [0.35, 1.3]])  # Phi^T Phi
grid = np.stack(np.meshgrid(np.linspace(-2, 2.6, 120), np.linspace(-2, 3, 120)), axis=-1)
angle = np.linspace(0, 2 * np.pi, 721)
circle = np.column_stack([np.cos(angle), np.sin(angle)])


def excess(w: Array) -> Array:
    """E_D(w) above its minimum."""
    return np.asarray(((w - best) @ A * (w - best)).sum(axis=-1) / 2)


def draw(radius: float) -> None:
    _, axes = figure(1, 2, height=3.0, sharey=True)
    for ax, q in zip(axes, (2, 1), strict=True):
        edge = radius * circle / np.linalg.norm(circle, q, axis=1, keepdims=True)
        w = edge[excess(edge).argmin()]  # `best` is outside, so the minimum is on the edge
        ax.axhline(0, color=GREY, linewidth=0.6)
        ax.axvline(0, color=GREY, linewidth=0.6)
        ax.fill(*edge.T, color=ORANGE, alpha=0.35, linewidth=0)
        levels = excess(w) * np.array([0.25, 1])
        ax.contour(
            *grid.transpose(2, 0, 1), excess(grid), levels, colors=BLUE, linewidths=[0.7, 1.5]
        )
        ax.plot(*best, "+", color=INK)
        ax.plot(*w, "o", color=RED)
        ax.set(title=rf"$q={q},\quad w_1^\star={w[0]:.2f}$", xlabel="$w_1$", aspect="equal")
        ax.set(xlim=(-2, 2.6), ylim=(-2, 3))
    axes[0].set_ylabel("$w_2$")


slider(draw, [0.3, 0.5, 0.7, 0.9, 1.1, 1.3, 1.5], r"$\eta^{1/q}$", start=0.9)
