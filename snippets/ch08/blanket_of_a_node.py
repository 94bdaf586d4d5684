"""The Markov blanket of x, shaded."""

import matplotlib.pyplot as plt

from labkit import RED, figure
from labkit.graphs import draw_graph
from prml.bayes_net import markov_blanket

nodes = {"g": (0, 2), "p": (1.4, 2), "s": (1.4, 0.6), "x": (2.8, 2), "c": (4.2, 1.3)}
nodes |= {"q": (2.8, 0.6), "d": (5.6, 1.3), "r": (4.2, -0.1)}
arrows = [("g", "p"), ("p", "x"), ("p", "s"), ("x", "c"), ("q", "c"), ("c", "d"), ("q", "r")]
fig, ax = figure(height=2.4)
draw_graph(ax, nodes, arrows=arrows, observed=markov_blanket(arrows, "x"), colours={"x": RED})
plt.show()
