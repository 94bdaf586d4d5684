"""EM as coordinate ascent on the bound, a function of both q and theta."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import entr, expit
from scipy.stats import norm

from labkit import BLUE, GREEN, GREY, RED, figure

x, log_odds = 1.5, np.log(0.7 / 0.3)
thetas, qs = np.linspace(-2, 2, 161), np.linspace(0, 1, 161)
T, Q = np.meshgrid(thetas, qs)
bound = Q * np.log(0.7 * norm.pdf(x, T)) + (1 - Q) * np.log(0.3 * norm.pdf(x, -T))
bound += entr(Q) + entr(1 - Q)

fig, ax = figure(height=3.5)
levels = [-4, -3, -2.5, -2.2, -2.13, -1.9, -1.6, -1.4]
ax.contour(T, Q, bound, levels, colors=GREY, linestyles="-", linewidths=0.6)
ax.plot(thetas, expit(2 * x * thetas + log_odds), "--", color=GREEN, label="E step")
ax.plot((2 * qs - 1) * x, qs, ":", color=BLUE, label="M step")
for theta, q in (-0.2, 0.15), (-0.75, 0.6):
    corners = [(theta, q)]
    for _ in range(12):
        q = expit(2 * x * theta + log_odds)
        corners.append((theta, q))
        theta = (2 * q - 1) * x
        corners.append((theta, q))
    ax.plot(*np.transpose(corners), color=RED, lw=1.5)
    ax.plot(*corners[0], "o", color=RED)
    ax.plot(*corners[-1], "*", color=RED, markersize=12, clip_on=False, zorder=3)
ax.set(xlabel=r"$\theta$", ylabel="$q_+$", ylim=(-0.02, 1.02), xticks=range(-2, 3))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
