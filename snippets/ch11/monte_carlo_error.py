"""The relative error of a sample average: dimension does not matter, rarity does."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import ndtri

from labkit import BLUE, GREEN, GREY, RED, figure

rng = np.random.default_rng(1)
sizes, repeats = np.array([10, 30, 100, 300, 1000]), 200
fig, ax = figure(height=3.3)
for D, P, marker, colour in [(1, 0.5, "o", BLUE), (50, 0.5, "x", RED), (1, 0.01, "s", GREEN)]:
    # f = 1 if all D coordinates lie below a level, which is set to make E[f] = P.
    level = ndtri(P ** (1 / D))
    f = np.array([rng.normal(size=(1000, D)).max(axis=1) < level for _ in range(repeats)])
    error = [np.sqrt(np.mean((f[:, :L].mean(axis=1) / P - 1) ** 2)) for L in sizes]
    ax.loglog(sizes, np.sqrt((1 - P) / (P * sizes)), color=GREY, lw=1)  # (11.3)
    ax.loglog(sizes, error, marker, color=colour, ms=7, label=rf"$D={D},\ P={P}$")
ax.set(xlabel="$L$", ylabel="relative error")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
