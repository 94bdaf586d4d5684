"""The factors of a directed graph that contain one variable."""

import matplotlib.pyplot as plt
from matplotlib.patches import Circle

from labkit import BLUE, GREY, INK, RED, figure

place = {1: (0, 0.9), 2: (1.3, 0.9), 3: (2.6, 0.9), 4: (2.6, -0.3), 5: (3.9, 0.3), 6: (5.2, 0.3)}
edges = [(1, 2), (2, 3), (3, 5), (4, 5), (5, 6)]
updated = 3
children = {b for a, b in edges if a == updated}
needed = [(a, b) for a, b in edges if b == updated or b in children]
blanket = {node for edge in needed for node in edge} - {updated}

_, ax = figure(height=1.9)
discs = {}
for node, xy in place.items():
    colour = RED if node == updated else BLUE if node in blanket else GREY
    style = ":" if colour == GREY else "-"
    width = 4 if node == updated else 1.8
    discs[node] = ax.add_patch(Circle(xy, 0.33, fill=False, ec=colour, ls=style, lw=width))
    ax.text(*xy, f"$z_{node}$", ha="center", va="center", size=14)
for a, b in edges:
    arrow = {"arrowstyle": "-|>", "patchA": discs[a], "patchB": discs[b], "lw": 1.4}
    colour = INK if (a, b) in needed else GREY
    ax.annotate("", place[b], place[a], arrowprops={**arrow, "color": colour})
ax.set(xlim=(-0.45, 5.65), ylim=(-0.75, 1.35), aspect="equal")
ax.axis("off")
plt.show()
