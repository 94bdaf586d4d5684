"""A directed graph and its moral graph."""

import matplotlib.pyplot as plt

from labkit import RED, figure
from labkit.graphs import draw_graph
from prml.markov_field import moralise

nodes = {"x_1": (0, 2), "x_2": (1.2, 1.3), "x_3": (2.4, 2), "x_4": (1.2, 0)}
arrows = [("x_1", "x_4"), ("x_2", "x_4"), ("x_3", "x_4")]
links = moralise(arrows)
fig, (left, right) = figure(1, 2, height=2.5)
draw_graph(left, nodes, arrows=arrows)
draw_graph(right, nodes, links=links, colours={e: RED for e in links if e not in arrows})
plt.show()
