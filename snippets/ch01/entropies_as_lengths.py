"""The six quantities of Exercise 1.39, drawn to scale."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, ORANGE, PURPLE, figure
from prml.information import conditional_entropy, entropy, mutual_information

joint = np.array([[1, 1], [0, 1]]) / 3
x_only, y_only = conditional_entropy(joint.T), conditional_entropy(joint)
shared = mutual_information(joint)
bars = [  # row, left end, length, label, colour
    (3, 0, entropy(joint), r"$\mathrm{H}[x,y]$", GREY),
    (2, 0, entropy(joint.sum(axis=1)), r"$\mathrm{H}[x]$", BLUE),
    (1, x_only, entropy(joint.sum(axis=0)), r"$\mathrm{H}[y]$", ORANGE),
    (0, 0, x_only, r"$\mathrm{H}[x|y]$", BLUE),
    (0, x_only, shared, r"$\mathrm{I}[x,y]$", PURPLE),
    (0, x_only + shared, y_only, r"$\mathrm{H}[y|x]$", ORANGE),
]

fig, ax = figure(height=2.6)
for row, left, length, label, colour in bars:
    ax.barh(row, length, left=left, color=colour, alpha=0.4)
    ax.text(left + length / 2, row, label, ha="center", va="center")
ends = np.cumsum([0, x_only, shared, y_only])
ax.vlines(ends, -0.6, 2.6, color=GREY, ls=":", lw=1)
ax.set_xticks(ends, [f"{end:.3f}" for end in ends])
ax.set(xlabel="nats", yticks=[], xlim=(-0.03, 1.13), ylim=(-0.6, 3.5))
ax.spines["left"].set_visible(False)
plt.show()
