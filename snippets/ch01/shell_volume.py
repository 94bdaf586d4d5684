"""The share of a ball's volume that lies within epsilon of its surface."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, PURPLE, RED, figure

epsilon = np.linspace(0, 1, 500)
curves = [(1, GREEN, ":"), (3, BLUE, "-."), (10, PURPLE, "--"), (100, RED, "-")]

fig, ax = figure()
for D, colour, dashes in curves:
    ax.plot(epsilon, 1 - (1 - epsilon) ** D, dashes, color=colour, label=f"$D={D}$")  # (1.76)
ax.set(xlabel=r"$\epsilon$", ylabel="share of the volume")
ax.legend(loc="lower right")
plt.show()
