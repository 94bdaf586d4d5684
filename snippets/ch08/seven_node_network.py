"""The graph of (8.4), with the arrows into one node picked out."""

import matplotlib.pyplot as plt

from labkit import RED, figure
from labkit.graphs import draw_graph

places = [(0, 1.5), (0, 3), (0, 0), (2, 2.3), (2, 0.7), (4, 3), (4, 1.5)]
nodes = {f"x_{k}": place for k, place in enumerate(places, 1)}
parents = {4: (1, 2, 3), 5: (1, 3), 6: (4,), 7: (4, 5)}
arrows = [(f"x_{j}", f"x_{k}") for k, pa in parents.items() for j in pa]
fig, ax = figure(height=2.7)
draw_graph(ax, nodes, arrows=arrows, colours={e: RED for e in arrows if e[1] == "x_5"})
plt.show()
