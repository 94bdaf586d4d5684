"""Two point sets whose convex hulls are apart, and two whose hulls meet."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.spatial import ConvexHull

from labkit import BLUE, INK, RED, figure

X = np.array([[0, 0], [2.2, 0.3], [2.0, 3.2], [0.2, 2.6], [0.9, 1.3]])
Y = np.array([[3.2, 1.6], [5.2, 0.5], [5.4, 2.9], [4.7, 1.7]])

fig, axes = figure(1, 2, height=2.0)
for ax, shift in zip(axes, [0, 1.9], strict=True):
    for points, marker, colour in [(X, "o", BLUE), (Y - [shift, 0], "x", RED)]:
        ax.fill(*points[ConvexHull(points).vertices].T, color=colour, alpha=0.2)
        ax.plot(*points.T, marker, color=colour)
    ax.set(xlim=(-0.3, 5.7), ylim=(-0.4, 3.6), xticks=[], yticks=[], aspect="equal")
    ax.spines[:].set_visible(True)
axes[0].plot([2.8, 2.55], [-0.3, 3.5], "--", color=INK)
axes[1].plot(1.8, 1.6, "*", color=INK, markersize=9)
plt.show()
