"""Three two-class boundaries, combined by voting, leave points without a single class."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure

grid = np.linspace(-3, 3, 301)
x1, x2 = np.meshgrid(grid, grid)
angles = np.radians([90, 210, 330])
along = np.array([np.cos(a) * x1 + np.sin(a) * x2 for a in angles])

against_rest = along - 0.6  # positive where classifier k says yes
against_next = along - np.roll(along, -1, axis=0) - 1.0  # positive where k beats k + 1
says_yes = against_rest > 0
sole_claim = says_yes & (says_yes.sum(axis=0) == 1)
wins_both = (against_next > 0) & (np.roll(against_next, 1, axis=0) < 0)

fig, axes = figure(1, 2, height=2.8)
for ax, title, lines, owned in [
    (axes[0], "one against the rest", against_rest, sole_claim),
    (axes[1], "one against one", against_next, wins_both),
]:
    for k, colour in enumerate([BLUE, RED, GREEN]):
        ax.contourf(x1, x2, owned[k], [0.5, 1.5], colors=[colour], alpha=0.3)
        ax.contour(x1, x2, lines[k], [0], colors=[INK], linewidths=1.2)
        centre = x1[owned[k]].mean(), x2[owned[k]].mean()
        ax.text(*centre, rf"$\mathcal{{C}}_{k + 1}$", ha="center", va="center")
    ax.text(0, 0, "?", ha="center", va="center")
    ax.set(title=title, xticks=[], yticks=[], aspect="equal")
    ax.spines[:].set_visible(False)
for a in angles:
    axes[0].text(-2.3 * np.cos(a), -2.3 * np.sin(a), "?", ha="center", va="center")
plt.show()
