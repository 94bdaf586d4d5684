"""A connected set of variables, and the messages that enter its subtree."""

import matplotlib.pyplot as plt

from labkit import RED, figure
from labkit.graphs import Edge, draw_graph

row = ["x_1", "f_a", "x_2", "f_b", "x_3", "f_c", "x_4"]
nodes = {name: (float(k), 0.0) for k, name in enumerate(row)} | {"x_5": (1.0, -1.2)}
entering = [("x_5", "f_a"), ("f_c", "x_3")]
links = [("x_1", "f_a"), ("f_a", "x_2"), ("x_2", "f_b"), ("f_b", "x_3"), ("f_c", "x_4")]
colours: dict[str | Edge, str] = dict.fromkeys(row[:5], RED)
colours.update(dict.fromkeys(links[:4], RED))
fig, ax = figure(height=1.9)
draw_graph(ax, nodes, links=links, arrows=entering, factors=row[1::2], colours=colours)
plt.show()
