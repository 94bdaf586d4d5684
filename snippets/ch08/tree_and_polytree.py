"""A directed tree and a polytree on the same links."""

import matplotlib.pyplot as plt

from labkit import figure
from labkit.graphs import draw_graph

nodes = {"a": (0, 2), "b": (2, 2), "c": (1, 1), "d": (0, 0), "e": (2, 0)}
shared = [("a", "c"), ("c", "d"), ("c", "e")]
fig, (left, right) = figure(1, 2, height=2.3)
draw_graph(left, nodes, arrows=[*shared, ("c", "b")])
draw_graph(right, nodes, arrows=[*shared, ("b", "c")])
plt.show()
