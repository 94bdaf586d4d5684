"""A factor graph, and what is left when each factor is split into one piece for each variable."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, PAPER, RED, figure

position = {1: np.array([-2, 0]), 2: np.zeros(2), 3: np.array([2, 0]), 4: np.array([0, -2])}
factors = {"a": (1, 2), "b": (2, 3), "c": (2, 4)}

_, axes = figure(2, 1, height=4.4)
for ax, is_split in zip(axes, [False, True], strict=True):
    for name, pair in factors.items():
        middle = (position[pair[0]] + position[pair[1]]) / 2
        for k in pair:
            square = middle + (0.3 if is_split else 0) * (position[k] - middle)
            ax.plot(*np.transpose([square, position[k]]), color=INK, lw=1.2)
            ax.plot(*square, "s", ms=9, color=RED if is_split else BLUE)
            if is_split or k == pair[0]:
                label = rf"$\tilde{{f}}_{{{name}{k}}}$" if is_split else f"$f_{name}$"
                offset = (22, 0) if name == "c" else (0, 18)
                ax.annotate(
                    label,
                    square,
                    offset,
                    textcoords="offset points",
                    ha="center",
                    va="center",
                    size=13,
                )
    for k, point in position.items():
        ax.plot(*point, "o", ms=25, mfc=PAPER, mec=INK, mew=1.2)
        ax.text(*point, f"$x_{k}$", ha="center", va="center", size=13)
    ax.set(xlim=(-2.4, 2.4), ylim=(-2.35, 0.6))
    ax.set_axis_off()
plt.show()
