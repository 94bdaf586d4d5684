"""The rise in error caused by input noise, beside the Tikhonov term that approximates it."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure

x = np.linspace(0, 1, 100, endpoint=False)[:, None]
nodes, weights = np.polynomial.hermite_e.hermegauss(60)
deviations = np.geomspace(0.01, 0.6, 14)
gaps = [np.sin(2 * np.pi * (x + s * nodes)) - np.sin(2 * np.pi * x) for s in deviations]
rise = [np.mean(gap**2 @ weights) / weights.sum() / 2 for gap in gaps]  # (5.130) - (5.129)
Omega = np.mean((2 * np.pi * np.cos(2 * np.pi * x)) ** 2) / 2  # (5.135)

fig, ax = figure()
ax.loglog(deviations, rise, "o", color=BLUE, label=r"$\widetilde E-E$")
ax.loglog(deviations, deviations**2 * Omega, color=RED, label=r"$\lambda\Omega$")
ax.set(xlabel=r"$\sqrt{\lambda}$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
