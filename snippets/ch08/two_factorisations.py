"""Two factor graphs with the same undirected graph, a triangle."""

import matplotlib.pyplot as plt

from labkit import figure
from labkit.graphs import draw_graph

variables = {"x_1": (0, 2), "x_2": (2.4, 2), "x_3": (1.2, 0)}
fig, (left, right) = figure(1, 2, height=2.5)
draw_graph(left, variables | {"f": (1.2, 1.3)}, links=[("f", x) for x in variables], factors=["f"])
pairs = {"f_a": (1.2, 2), "f_b": (2.4, 0.6), "f_c": (0, 0.6)}
links = [
    ("f_a", "x_1"),
    ("f_a", "x_2"),
    ("f_b", "x_2"),
    ("f_b", "x_3"),
    ("f_c", "x_3"),
    ("f_c", "x_1"),
]
unlabelled = {f"#{f}": point for f, point in pairs.items()}
draw_graph(
    right, variables | unlabelled, links=[(f"#{f}", x) for f, x in links], factors=unlabelled
)
for f, (u, v) in pairs.items():
    right.text(
        u, v + (0.35 if f == "f_a" else -0.4), f"${f}$", ha="center", va="center", fontsize=12
    )
plt.show()
