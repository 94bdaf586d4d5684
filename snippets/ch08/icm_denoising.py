"""Iterated conditional modes on a noisy image, for several strengths of coupling."""

import numpy as np

from labkit import figure, slider
from prml.markov_field import icm

row, column = np.indices((80, 80))
ring = np.abs(np.hypot(row - 28, column - 28) - 16) < 6
block = (np.abs(row - 62) < 10) & (np.abs(column - 52) < 20)
line = (column == 66) & (row > 5) & (row < 46)
clean = np.where(ring | block | line, 1, -1)
flipped = np.random.default_rng(8).permutation(clean.size).reshape(clean.shape) < clean.size / 10
y = np.where(flipped, -clean, clean)


def draw(beta: float) -> None:
    x = icm(y, beta=beta, eta=1.1)[-1]
    _, axes = figure(1, 2, height=2.9)
    for ax, image, name in zip(axes, (y, x), "yx", strict=True):
        ax.imshow(image, cmap="cividis", vmin=-1, vmax=1, interpolation="none")
        ax.set_title(rf"$\mathbf{{{name}}}:\ {100 * np.mean(image != clean):.1f}\%$")
        ax.set_axis_off()


slider(draw, [0, 0.25, 0.3, 0.5, 0.6, 1.0, 2.0], r"$\beta$", start=1.0)
