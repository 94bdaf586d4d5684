"""Which hidden variables share a term of the log joint, before and after the assumed split."""

from itertools import product

import matplotlib.pyplot as plt
from matplotlib.patches import Circle

from labkit import GREY, INK, PAPER, RED, figure

labels = {rf"$\mathbf{{z}}_{n}$": (float(n), 0.0) for n in (1, 2, 3)}
parameters = {
    r"$\boldsymbol{\mu}_1$": (0.45, 1.5),
    r"$\boldsymbol{\Lambda}_1$": (1.5, 1.5),
    r"$\boldsymbol{\mu}_2$": (2.5, 1.5),
    r"$\boldsymbol{\Lambda}_2$": (3.55, 1.5),
    r"$\boldsymbol{\pi}$": (2.0, -1.3),
}

fig, (left, right) = figure(1, 2, height=2.5)
for a, b in product(labels.values(), parameters.values()):
    left.plot(*zip(a, b, strict=True), color=GREY, lw=0.9, zorder=1)
for ax, title in [(left, "posterior"), (right, "$q$")]:
    for ends in [(0.45, 1.5), (2.5, 3.55)]:
        ax.plot(ends, (1.5, 1.5), color=RED, lw=3, zorder=1)
    for name, place in (labels | parameters).items():
        ax.add_patch(Circle(place, 0.34, facecolor=PAPER, edgecolor=INK, zorder=2))
        ax.text(*place, name, ha="center", va="center", size=12)
    ax.set(title=title, xlim=(-0.1, 4.1), ylim=(-1.75, 1.95), aspect="equal")
    ax.axis("off")
plt.show()
