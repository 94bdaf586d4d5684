"""One hidden unit: what flows forwards through it, and what flows back."""

import matplotlib.pyplot as plt

from labkit import RED, figure
from labkit.graphs import draw_graph

fig, (left, right) = figure(1, 2, height=2.1)
places = [(0.0, 0.0), (1.3, 0.0), (2.6, 0.8), (2.6, -0.8)]

i, j, k, m = "z_i", "z_j", "a_k", "a_l"
draw_graph(left, dict(zip([i, j, k, m], places, strict=True)), arrows=[(i, j), (j, k), (j, m)])
left.set_title("forwards")

j, k, m = r"\delta_j", r"\delta_k", r"\delta_l"
nodes = dict(zip([i, j, k, m], places, strict=True))
draw_graph(
    right, nodes, arrows=[(k, j), (m, j)], links=[(i, j)], colours={(k, j): RED, (m, j): RED}
)
right.set_title("backwards")
for ax in (left, right):
    for x, y, name in [(0.65, 0.2, "ji"), (1.7, 0.65, "kj"), (1.7, -0.8, "lj")]:
        ax.text(x, y, f"$w_{{{name}}}$", ha="center")
plt.show()
