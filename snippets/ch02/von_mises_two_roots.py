"""The log likelihood of a von Mises direction has one peak and one trough."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure

theta = np.radians([95, 130, 150, 175, 230])
S, C = np.sin(theta).sum(), np.cos(theta).sum()
grid = np.linspace(-np.pi / 2, 3 * np.pi / 2, 300)

fig, ax = figure(height=2.9)
ax.plot(np.degrees(grid), np.cos(theta[:, None] - grid).sum(axis=0), color=BLUE)
ax.plot(np.degrees(theta), np.full(5, -4.4), "|", color=INK, markersize=10, label="data")
for root, marker, colour, name in [
    (np.arctan2(S, C), "o", GREEN, "arctan2(S, C)"),
    (np.arctan(S / C), "X", RED, "arctan(S / C)"),
]:
    height = np.cos(theta - root).sum()
    ax.plot(np.degrees(root), height, marker, color=colour, markersize=9, label=name)
ax.set(xlabel=r"$\theta_0$", ylabel=r"$\Sigma_n\cos(\theta_n-\theta_0)$", ylim=(-4.9, 4.4))
ax.set_xticks(range(-90, 271, 90), [rf"${angle}^\circ$" for angle in range(-90, 271, 90)])
fig.legend(loc="outside upper center", ncols=3)
plt.show()
