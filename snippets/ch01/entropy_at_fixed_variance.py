"""Four densities with mean 0 and variance 1, and the differential entropy of each."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import entr

from labkit import BLUE, RED, figure
from prml.gaussian import normal

x = np.linspace(-12, 12, 24001)
densities = {
    "Gaussian": normal(x, 0, 1),
    "Laplace": np.exp(-np.sqrt(2) * np.abs(x)) / np.sqrt(2),
    "uniform": (np.abs(x) < np.sqrt(3)) / (2 * np.sqrt(3)),
    "two peaks": (normal(x, -0.95, 1 - 0.95**2) + normal(x, 0.95, 1 - 0.95**2)) / 2,
}

fig, axes = figure(2, 2, height=3.9, sharex=True, sharey=True)
for ax, (name, p) in zip(axes.flat, densities.items(), strict=True):
    H = np.trapezoid(entr(p), x)  # (1.104)
    ax.plot(x, p, color=RED if name == "Gaussian" else BLUE)
    ax.text(3.6, 0.8, rf"$\mathrm{{H}}={H:.2f}$", ha="right")
    ax.set(title=name, xlim=(-3.6, 3.6), ylim=(0, 0.95))
for ax in axes[1]:
    ax.set_xlabel("$x$")
plt.show()
