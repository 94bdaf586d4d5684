"""The de-noising model around one pixel."""

import matplotlib.pyplot as plt

from labkit import RED, figure
from labkit.graphs import draw_graph

grid = {(i, j): f"#{i}{j}" for i in range(3) for j in range(3)} | {(1, 1): "x_j"}
nodes, links, observed = {}, [], []
for (i, j), x in grid.items():
    y = "y_j" if x == "x_j" else f"{x}y"
    nodes[x], nodes[y] = (2.1 * i, 1.5 * j), (2.1 * i + 0.85, 1.5 * j + 0.7)
    observed.append(y)
    links += [(x, y)] + [(x, grid[n]) for n in ((i + 1, j), (i, j + 1)) if n in grid]
fig, ax = figure(height=3.1)
draw_graph(ax, nodes, links=links, observed=observed, colours={e: RED for e in links if "x_j" in e})
plt.show()
