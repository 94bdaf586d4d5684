"""The graph asked for in Exercise 8.5."""

import matplotlib.pyplot as plt

from labkit import figure
from labkit.graphs import draw_graph, draw_plate

a, x, beta = r"\alpha_i", r"\mathbf{x}_n", r"\beta"
nodes = {a: (0, 0), "w_i": (1.2, 0), "t_n": (3, 0), x: (4.2, 0), beta: (3, 1.2)}
arrows = [(a, "w_i"), ("w_i", "t_n"), (x, "t_n"), (beta, "t_n")]
fig, ax = figure(height=2.2)
draw_graph(ax, nodes, arrows=arrows, observed=["t_n"], parameters=[a, x, beta])
draw_plate(ax, (-0.4, -0.8), (1.8, 0.7), "M")
draw_plate(ax, (2.3, -0.8), (4.6, 0.7), "N")
plt.show()
