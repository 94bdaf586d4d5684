"""Five angles, averaged as numbers and as unit vectors."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure
from prml.von_mises import circular_mean

theta = np.radians([10, 35, 70, 320, 345])
direction, r = circular_mean(theta)
circle = np.linspace(0, 2 * np.pi, 200)

fig, ax = figure(height=3.4)
ax.plot(np.cos(circle), np.sin(circle), color=GREY, linewidth=1)
ax.plot(np.cos(theta), np.sin(theta), "o", color=BLUE, markersize=7)
for angle, length, colour, style, label in [
    (theta.mean(), 1, RED, "--x", "mean of the numbers"),
    (direction, r, GREEN, "-s", "mean of the vectors"),
]:
    x_1, x_2 = length * np.cos(angle), length * np.sin(angle)
    ax.plot([0, x_1], [0, x_2], style, color=colour, markevery=[1], markersize=7, label=label)
ax.set(xlabel="$x_1$", ylabel="$x_2$", xticks=[-1, 0, 1], yticks=[-1, 0, 1], aspect="equal")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
