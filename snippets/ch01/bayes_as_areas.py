"""The joint distribution of box and fruit, drawn as areas in a unit square."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import GREEN, INK, ORANGE, figure

prior = np.array([0.4, 0.6])  # red box, blue box
likelihood = {"orange": np.array([0.75, 0.25]), "apple": np.array([0.25, 0.75])}
centres = np.cumsum(prior) - prior / 2

fig, ax = figure(height=3.3)
bottom = np.zeros(2)
for (fruit, height), colour, alpha in zip(
    likelihood.items(), [ORANGE, GREEN], [0.45, 0.15], strict=True
):
    ax.bar(centres, height, prior, bottom, facecolor=(colour, alpha), edgecolor=INK)
    joint = height * prior  # (1.11)
    for x, y, area in zip(centres, bottom + height / 2, joint, strict=True):
        ax.text(x, y + 0.045, fruit, ha="center", va="center")
        ax.text(x, y - 0.045, f"{area:.2f}", ha="center", va="center")
    bottom = bottom + height
ax.set_xticks(centres, ["red box: 0.4", "blue box: 0.6"])
ax.set(xlim=(0, 1), ylim=(0, 1.005), yticks=np.linspace(0, 1, 5))
ax.set(xlabel="$p(B)$", ylabel="$p(F|B)$")
plt.show()
