"""Reading the concentration off the curve A(m), for two lengths of the mean vector."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import brentq

from labkit import BLUE, RED, figure
from prml.von_mises import mean_length

grid = np.linspace(0, 12, 200)


def concentration(r: float) -> float:
    return float(brentq(lambda m: float(mean_length(m)) - r, 0, 100))


fig, ax = figure(height=2.7)
ax.plot(grid, mean_length(grid), color=BLUE)
for r in (0.5, 0.9, 0.95):
    m = concentration(r)
    ax.plot([0, m, m], [r, r, 0], ":", color=RED, linewidth=1.3)
    ax.plot(m, r, "o", color=RED)
    ax.text(m + 0.15, 0.04, f"${m:.1f}$")
ax.set(xlabel="$m$", ylabel="$A(m)$", xlim=(0, 12), ylim=(0, 1.03))
plt.show()
