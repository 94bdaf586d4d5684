"""The factor graph around one node of a chain."""

from itertools import pairwise

import matplotlib.pyplot as plt

from labkit import figure
from labkit.graphs import draw_graph

names = ["x_1", "f_2", "x_2", "f_3", "x_3", "f_4", "x_4"]
fig, ax = figure(height=1.2)
nodes = {name: (0.9 * k, 0.0) for k, name in enumerate(names)}
draw_graph(ax, nodes, links=pairwise(names), factors=names[1::2])
plt.show()
