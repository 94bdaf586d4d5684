"""Separation and maximal cliques in one undirected graph."""

import matplotlib.pyplot as plt

from labkit import RED, figure
from labkit.graphs import draw_graph

nodes = {"a": (0, 0), "b": (1.3, 0.8), "c": (1.3, -0.8), "d": (2.6, 0), "e": (4, 0)}
links = [("a", "b"), ("a", "c"), ("b", "c"), ("b", "d"), ("c", "d"), ("d", "e")]
fig, ax = figure(height=2.3)
draw_graph(ax, nodes, links=links, observed=["b"], colours={("a", "c"): RED, ("c", "d"): RED})
plt.show()
