"""The Bayesian mixture of Gaussians as a directed graph."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Circle, Rectangle

from labkit import BLUE, GREY, INK, figure

radius = 0.36
nodes = {
    r"$\boldsymbol{\pi}$": (0.0, 1.5),
    r"$\mathbf{z}_n$": (1.7, 1.5),
    r"$\mathbf{x}_n$": (1.7, 0.0),
    r"$\boldsymbol{\Lambda}_k$": (3.9, 1.5),
    r"$\boldsymbol{\mu}_k$": (3.9, 0.0),
}
pi, z, x, Lambda, mu = (np.array(place) for place in nodes.values())

fig, ax = figure(height=2.4)
ax.add_patch(Circle((x[0], x[1]), radius, facecolor=BLUE, alpha=0.3))
for name, place in nodes.items():
    ax.add_patch(Circle(place, radius, fill=False, edgecolor=INK, lw=1.3))
    ax.text(*place, name, ha="center", va="center", size=14)
for parent, child in [(pi, z), (z, x), (Lambda, mu), (Lambda, x), (mu, x)]:
    step = radius * (child - parent) / np.linalg.norm(child - parent)
    ax.annotate("", child - step, parent + step, arrowprops={"arrowstyle": "-|>", "color": INK})
for left, copies in [(1.0, "$N$"), (3.2, "$K$")]:
    ax.add_patch(Rectangle((left, -0.75), 1.4, 2.8, fill=False, edgecolor=GREY))
    ax.text(left + 1.32, -0.68, copies, ha="right", va="bottom", size=12)
ax.set(xlim=(-0.6, 4.8), ylim=(-0.85, 2.15), aspect="equal")
ax.axis("off")
plt.show()
