"""The local minimum that ICM finds, beside the global minimum of the same energy."""

import numpy as np

from labkit import figure, slider
from prml.markov_field import energy, graph_cut, icm

row, column = np.indices((80, 80))
ring = np.abs(np.hypot(row - 28, column - 28) - 16) < 6
block = (np.abs(row - 62) < 10) & (np.abs(column - 52) < 20)
line = (column == 66) & (row > 5) & (row < 46)
clean = np.where(ring | block | line, 1, -1)
flipped = np.random.default_rng(8).permutation(clean.size).reshape(clean.shape) < clean.size / 10
y = np.where(flipped, -clean, clean)


def draw(beta: float) -> None:
    results = {
        "ICM": icm(y, beta=beta, eta=1.1)[-1],
        "graph cut": graph_cut(y, beta=beta, eta=1.1),
    }
    _, axes = figure(1, 2, height=3.1)
    for ax, (name, x) in zip(axes, results.items(), strict=True):
        E, wrong = energy(x, y, beta=beta, eta=1.1), 100 * np.mean(x != clean)
        ax.imshow(x, cmap="cividis", vmin=-1, vmax=1, interpolation="none")
        ax.set(title=name, xlabel=rf"$E={E:.0f},\ \ {wrong:.1f}\%$", xticks=[], yticks=[])


slider(draw, [0.3, 0.5, 0.6, 1.0, 2.0, 8.0], r"$\beta$", start=0.5)
