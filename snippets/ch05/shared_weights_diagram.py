"""A convolutional layer and a subsampling layer on a row of five pixels."""

import matplotlib.pyplot as plt

from labkit import BLUE, RED, figure
from labkit.graphs import Edge, draw_graph

pixels = {f"x_{i}": (1.3 * i, 0.0) for i in range(1, 6)}
features = {f"z_{i}": (1.3 * i + 0.65, 1.4) for i in range(1, 5)}
blocks = {f"s_{i}": (2.6 * i, 2.7) for i in (1, 2)}
colours: dict[str | Edge, str] = {}
arrows = [(f"z_{i}", f"s_{(i + 1) // 2}") for i in range(1, 5)]

fig, ax = figure(height=2.7)
for i in range(1, 5):
    for u, colour in (1, BLUE), (2, RED):
        edge = f"x_{i + u - 1}", f"z_{i}"
        arrows.append(edge)
        colours[edge] = colour
ax.text(1.5, 0.75, "$w_1$", ha="right", color=BLUE, fontsize=13)
ax.text(6.3, 0.75, "$w_2$", ha="left", color=RED, fontsize=13)
draw_graph(ax, pixels | features | blocks, arrows=arrows, colours=colours)
plt.show()
