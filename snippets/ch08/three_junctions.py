"""The three ways in which a path can pass through c, unobserved and observed."""

import matplotlib.pyplot as plt

from labkit import figure
from labkit.graphs import draw_graph
from prml.bayes_net import d_separated

graphs = [[("c", "a"), ("c", "b")], [("a", "c"), ("c", "b")], [("a", "c"), ("b", "c")]]
fig, axes = figure(3, 2, height=3.3)
for row, arrows in zip(axes, graphs, strict=True):
    for ax, C in zip(row, ([], ["c"]), strict=True):
        draw_graph(ax, {"a": (0, 0), "c": (1.2, 0), "b": (2.4, 0)}, arrows=arrows, observed=C)
        ax.set_title("blocked" if d_separated(arrows, ["a"], ["b"], C) else "open", loc="center")
plt.show()
