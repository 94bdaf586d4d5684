"""The mixture of Gaussians for N points as a directed graph."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Circle, Rectangle

from labkit import BLUE, GREY, INK, figure

radius = 0.36
z, x = (0.0, 1.5), (0.0, 0.0)
pi, mu, Sigma = (-1.6, 1.5), (-1.6, 0.0), (1.6, 0.0)

fig, ax = figure(height=2.2)
ax.add_patch(Rectangle((-0.75, -0.75), 1.5, 2.8, fill=False, edgecolor=GREY))
ax.text(0.68, -0.68, "$N$", ha="right", va="bottom", size=12)
ax.add_patch(Circle(x, radius, facecolor=BLUE, alpha=0.3))
for name, place in [(r"$\mathbf{z}_n$", z), (r"$\mathbf{x}_n$", x)]:
    ax.add_patch(Circle(place, radius, fill=False, edgecolor=INK, linewidth=1.3))
    ax.text(*place, name, ha="center", va="center", size=14)
for name, place in [("pi", pi), ("mu", mu), ("Sigma", Sigma)]:
    ax.plot(*place, "o", color=INK)
    ax.text(
        1.22 * place[0], place[1], rf"$\boldsymbol{{\{name}}}$", ha="center", va="center", size=14
    )
for parent, child, gap in [(z, x, radius), (pi, z, 0), (mu, x, 0), (Sigma, x, 0)]:
    unit = np.sign(np.subtract(child, parent))  # every edge is horizontal or vertical
    tail, head = parent + gap * unit, child - radius * unit
    ax.annotate("", head, tail, arrowprops={"arrowstyle": "-|>", "color": INK})
ax.set(xlim=(-2.4, 2.4), ylim=(-0.85, 2.15), aspect="equal")
ax.axis("off")
plt.show()
