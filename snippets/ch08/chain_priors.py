"""A chain whose tables are random, with and without sharing."""

import matplotlib.pyplot as plt

from labkit import figure
from labkit.graphs import draw_graph

fig, axes = figure(1, 2, height=1.7)
for ax, owners in zip(axes, ([r"\mu_2", r"\mu_3"], [r"\mu", r"\mu"]), strict=True):
    nodes = {f"x_{m}": (1.2 * m, 0.0) for m in (1, 2, 3)} | {r"\mu_1": (1.2, 1.2)}
    arrows = [("x_1", "x_2"), ("x_2", "x_3"), (r"\mu_1", "x_1")]
    for m, mu in enumerate(owners, 2):
        nodes[mu] = (3 if mu == r"\mu" else 1.2 * m, 1.2)
        arrows.append((mu, f"x_{m}"))
    draw_graph(ax, nodes, arrows=arrows)
plt.show()
