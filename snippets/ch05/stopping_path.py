"""Gradient descent from the origin beside the solutions of weight decay, on a quadratic error."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, INK, RED, figure

eta, best, rho = np.array([0.1, 1.0]), np.array([2.0, 1.0]), 0.1
descent = (1 - (1 - rho * eta) ** np.arange(800)[:, None]) * best  # (5.197)
decay = eta / (eta + np.geomspace(1e3, 1e-4, 200)[:, None]) * best
w1, w2 = np.meshgrid(np.linspace(-0.2, 2.5, 80), np.linspace(-0.15, 1.4, 60))
E = (eta[0] * (w1 - best[0]) ** 2 + eta[1] * (w2 - best[1]) ** 2) / 2

fig, ax = figure()
ax.contour(w1, w2, E, [0.01, 0.05, 0.15, 0.3, 0.5], colors=GREY, linewidths=0.6)
ax.plot(*descent.T, color=BLUE, label="gradient descent")
ax.plot(*decay.T, "--", color=RED, label="weight decay")
ax.plot(*descent[30], "o", color=BLUE)
ax.plot(*(eta / (eta + 1 / (30 * rho)) * best), "s", color=RED)
ax.plot(*best, "*", color=INK, markersize=11)
ax.set(xlabel="$w_1$", ylabel="$w_2$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
