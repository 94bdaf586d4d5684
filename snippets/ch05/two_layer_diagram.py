"""A network with two inputs, three hidden units and two outputs."""

from itertools import product

import matplotlib.pyplot as plt

from labkit import figure
from labkit.graphs import draw_graph

inputs = {"x_0": (0, 2.6), "x_1": (0, 1.4), "x_2": (0, 0.2)}
hidden = {"z_0": (2.4, 3.1), "z_1": (2.4, 2.0), "z_2": (2.4, 0.9), "z_3": (2.4, -0.2)}
outputs = {"y_1": (4.8, 2.0), "y_2": (4.8, 0.8)}
arrows = [*product(inputs, ["z_1", "z_2", "z_3"]), *product(hidden, outputs)]

fig, ax = figure()
draw_graph(ax, inputs | hidden | outputs, arrows=arrows, observed=["x_0", "z_0"])
ax.text(1.0, -0.5, "$w_{ji}^{(1)}$", ha="center", fontsize=13)
ax.text(3.9, -0.15, "$w_{kj}^{(2)}$", ha="center", fontsize=13)
plt.show()
