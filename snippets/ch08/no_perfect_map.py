"""Two patterns of independence, each of which only one kind of graph can express."""

import matplotlib.pyplot as plt

from labkit import figure
from labkit.graphs import draw_graph

fig, (left, right) = figure(1, 2, height=2.4)
draw_graph(left, {"A": (0, 2), "B": (2, 2), "C": (1, 0)}, arrows=[("A", "C"), ("B", "C")])
square = {"A": (0, 1), "B": (2, 1), "C": (1, 2), "D": (1, 0)}
draw_graph(right, square, links=[("A", "C"), ("C", "B"), ("B", "D"), ("D", "A")])
plt.show()
