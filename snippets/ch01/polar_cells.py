"""Cells of a polar grid with the same steps in r and theta have different areas."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Circle, Wedge

from labkit import BLUE, GREY, figure

fig, ax = figure()
for r in range(1, 6):
    ax.add_patch(Circle((0, 0), r, fill=False, color=GREY, lw=0.7))
for theta in np.radians(np.arange(0, 91, 15)):
    ax.plot([0, 5 * np.cos(theta)], [0, 5 * np.sin(theta)], color=GREY, lw=0.7)
for outer in [2, 5]:
    ax.add_patch(Wedge((0, 0), outer, 30, 45, width=1, color=BLUE, alpha=0.6))
ax.text(4.1, 3.15, r"$r\,\mathrm{d}\theta$", fontsize=13)
ax.text(3.85, 1.85, r"$\mathrm{d}r$", fontsize=13)
ax.set(xlabel="$x$", ylabel="$y$", xlim=(0, 5.4), ylim=(0, 5.1), aspect="equal")
plt.show()
