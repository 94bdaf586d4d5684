"""A four-cycle with a chord added, and its junction tree."""

import matplotlib.pyplot as plt

from labkit import INK, RED, figure
from labkit.graphs import draw_graph

fig, (left, right) = figure(1, 2, height=2.4)
square = {"a": (0, 1), "b": (1, 2), "c": (2, 1), "d": (1, 0)}
links = [("a", "b"), ("b", "c"), ("c", "d"), ("d", "a"), ("b", "d")]
draw_graph(left, square, links=links, colours={("b", "d"): RED})
draw_graph(right, {"abd": (0, 0), "bcd": (1.5, 0)}, links=[("abd", "bcd")])
right.text(0.75, 0.12, "$b,d$", color=INK, ha="center", fontsize=12)
plt.show()
