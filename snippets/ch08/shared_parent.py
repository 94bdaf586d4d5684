"""Independent, identically distributed data and naive Bayes have the same shape."""

import matplotlib.pyplot as plt

from labkit import figure
from labkit.graphs import draw_graph

fig, axes = figure(1, 2, height=1.8)
for ax, root, last in zip(axes, (r"\mu", r"\mathbf{z}"), ("x_N", "x_D"), strict=True):
    leaves = {"x_1": (0, 0), "x_2": (1, 0), last: (2.6, 0)}
    draw_graph(
        ax, {root: (1.3, 1.3), **leaves}, arrows=[(root, x) for x in leaves], observed=leaves
    )
    ax.text(1.8, 0, r"$\cdots$", ha="center", va="center")
plt.show()
