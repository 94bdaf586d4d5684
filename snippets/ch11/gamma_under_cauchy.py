"""Gamma samples by rejection, under the book's Cauchy envelope."""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

from labkit import BLUE, GREEN, RED, figure
from prml.sampling import gamma

a = 10
c, b2 = a - 1, 2 * a - 1
z, proposals = gamma(a, 1, 20_000, np.random.default_rng(5))
grid, p = np.linspace(-8, 30, 400), stats.gamma(a).pdf

fig, ax = figure()
heights, edges = np.histogram(z, np.linspace(0, 30, 41), density=True)
ax.stairs(heights, edges, fill=True, color=BLUE, alpha=0.45, label="samples")
ax.plot(grid, p(grid), color=GREEN, label=r"$\mathrm{Gam}(z|10,1)$")
ax.plot(grid, p(c) / (1 + (grid - c) ** 2 / b2), "--", color=RED, label="envelope")  # (11.16)
ax.set(xlabel="$z$", ylabel="density", xlim=(-8, 30))
ax.set_title(rf"$p(\mathrm{{accept}})\approx{len(z) / proposals:.2f}$")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
