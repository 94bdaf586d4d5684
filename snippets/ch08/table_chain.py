"""The graph asked for in Exercise 8.4."""

import matplotlib.pyplot as plt

from labkit import figure
from labkit.graphs import draw_graph

fig, ax = figure(height=0.9)
draw_graph(ax, {"a": (0, 0), "c": (1.5, 0), "b": (3, 0)}, arrows=[("a", "c"), ("c", "b")])
plt.show()
