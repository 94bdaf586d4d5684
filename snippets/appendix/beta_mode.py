"""The formula for the mode of a beta distribution, inside and outside its conditions."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import beta

from labkit import BLUE, RED, figure

mu = np.linspace(0.0005, 0.9995, 400)
fig, axes = figure(1, 2, height=2.6)
for ax, (a, b) in zip(axes, [(3, 6), (0.5, 0.7)], strict=True):
    stationary = (a - 1) / (a + b - 2)  # (B.9)
    ax.plot(mu, beta.pdf(mu, a, b), color=BLUE)
    ax.plot(stationary, beta.pdf(stationary, a, b), "o", color=RED, ms=7)
    ax.set(title=f"$a={a},\\ b={b}$", xlabel=r"$\mu$", xlim=(0, 1), ylim=(0, 3))
axes[0].set_ylabel("density")
plt.show()
