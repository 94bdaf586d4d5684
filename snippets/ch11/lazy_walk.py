"""Forty runs of the random walk (11.34) to (11.36)."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure

rng = np.random.default_rng(2)
tau = np.arange(801)
steps = rng.choice([0, 1, -1], p=[0.5, 0.25, 0.25], size=(800, 40))
z = np.vstack([np.zeros(40), steps.cumsum(axis=0)])

fig, ax = figure()
ax.plot(tau, z, color=BLUE, lw=0.6, alpha=0.45)
ax.plot(tau, np.sqrt(tau / 2), "--", color=RED, lw=2.2, label=r"$\pm\sqrt{\tau/2}$")
ax.plot(tau, -np.sqrt(tau / 2), "--", color=RED, lw=2.2)
ax.set(xlabel=r"$\tau$", ylabel=r"$z^{(\tau)}$", xlim=(0, 800))
ax.legend(loc="upper left")
plt.show()
