"""All undirected graphs on three labelled nodes."""

from itertools import combinations

import matplotlib.pyplot as plt
from matplotlib.patches import Rectangle

from labkit import GREY, figure
from labkit.graphs import draw_graph

pairs = list(combinations("abc", 2))
graphs = [links for size in range(4) for links in combinations(pairs, size)]
places = [(1, 0), (0, 1), (1, 1), (2, 1), (0, 2), (1, 2), (2, 2), (1, 3)]

fig, ax = figure(height=5.2)
for k, (links, (column, row)) in enumerate(zip(graphs, places, strict=True)):
    x, y = 2.8 * column, -2.2 * row
    nodes = {f"a#{k}": (x, y + 1), f"b#{k}": (x - 0.6, y), f"c#{k}": (x + 0.6, y)}
    ax.add_patch(Rectangle((x - 1.2, y - 0.45), 2.4, 1.9, fill=False, edgecolor=GREY))
    draw_graph(ax, nodes, links=[(f"{u}#{k}", f"{v}#{k}") for u, v in links])
plt.show()
