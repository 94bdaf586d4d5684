"""The nested branches whose sums are the two kinds of message."""

import matplotlib.pyplot as plt
from matplotlib.patches import Rectangle

from labkit import BLUE, RED, figure
from labkit.graphs import draw_graph

nodes = {
    "x": (0, 0),
    "#above": (-1, 0.6),
    "#below": (-1, -0.6),
    "f_s": (1.2, 0),
    "x_1": (2.5, 0.9),
    "x_2": (2.5, -0.9),
    "f_l": (3.7, 1.3),
    "#other": (3.7, 0.5),
    "#last": (3.7, -0.9),
    "#u": (4.8, 1.3),
    "#v": (4.8, 0.5),
    "#w": (4.8, -0.9),
}
arrows = [("#above", "x"), ("#below", "x"), ("f_s", "x"), ("x_1", "f_s"), ("x_2", "f_s")]
arrows += [("f_l", "x_1"), ("#other", "x_1"), ("#last", "x_2")]
arrows += [("#u", "f_l"), ("#v", "#other"), ("#w", "#last")]

fig, ax = figure(height=3.1)
factors = ["#above", "#below", "f_s", "f_l", "#other", "#last"]
colours: dict[str | tuple[str, str], str] = {("f_s", "x"): RED, ("x_1", "f_s"): BLUE}
draw_graph(ax, nodes, arrows=arrows, factors=factors, colours=colours)
for name, (u, v), width, height, colour, style in [
    ("F_s", (0.75, -1.4), 4.75, 3.5, RED, "-"),
    ("G_1", (2.0, 0.05), 3.3, 1.85, BLUE, "--"),
]:
    ax.add_patch(Rectangle((u, v), width, height, fill=False, edgecolor=colour, linestyle=style))
    ax.text(u + 0.1, v + height - 0.1, f"${name}$", color=colour, va="top", fontsize=13)
ax.autoscale_view()
plt.show()
