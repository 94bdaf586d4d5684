"""A feed-forward network whose units do not fall into layers."""

import matplotlib.pyplot as plt

from labkit import RED, figure
from labkit.graphs import draw_graph

nodes = {"z_1": (0, 1.0), "z_2": (0, -0.8), "z_3": (1.6, 1.0), "z_4": (3.0, 0.1), "z_5": (4.7, 1.0)}
links = [(1, 3), (2, 3), (2, 4), (3, 4), (3, 5), (4, 5), (2, 5)]
skip = ("z_2", "z_5")

fig, ax = figure(height=2.4)
arrows = [(f"z_{i}", f"z_{j}") for i, j in links]
draw_graph(ax, nodes, arrows=arrows, colours={skip: RED}, bends={skip: 0.35})
plt.show()
