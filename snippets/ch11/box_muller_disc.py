"""The polar Box-Muller map turns the unit disc inside out."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure

z = np.random.default_rng(4).uniform(-1, 1, (600, 2))
r2 = (z**2).sum(axis=1)
discarded, z, r2 = z[r2 > 1], z[r2 <= 1], r2[r2 <= 1, None]
y = z * np.sqrt(-2 * np.log(r2) / r2)  # (11.10), (11.11)
inner = r2[:, 0] < 0.25

fig, (left, right) = figure(1, 2, height=2.6)
left.plot(*discarded.T, "x", color=GREY, ms=3, mew=0.7)
for ax, points in [(left, z), (right, y)]:
    ax.plot(*points[~inner].T, "o", color=BLUE, ms=1.8)
    ax.plot(*points[inner].T, "^", color=RED, ms=2.8)
    ax.set_aspect("equal")
left.set(xlabel="$z_1$", ylabel="$z_2$", xticks=[-1, 0, 1], yticks=[-1, 0, 1])
right.set(xlabel="$y_1$", ylabel="$y_2$", xlim=(-4, 4), ylim=(-4, 4))
right.set(xticks=[-3, 0, 3], yticks=[-3, 0, 3])
plt.show()
