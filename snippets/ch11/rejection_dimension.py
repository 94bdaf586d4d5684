"""The acceptance rate for N(0, I) under a slightly wider Gaussian, against dimension."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure

rng = np.random.default_rng(7)
L, grid = 200_000, np.geomspace(1, 1000, 200)
fig, ax = figure()
for s, marker, colour in [(1.5, "s", GREEN), (1.1, "^", RED), (1.01, "o", BLUE)]:
    sizes = [D for D in (1, 2, 5, 10, 20, 50, 100, 200, 500, 900) if s**D < 1e4]
    rates = []
    for D in sizes:
        length2 = s**2 * rng.chisquare(D, L)  # both densities depend on |z|^2 alone
        rates.append(np.mean(rng.random(L) < np.exp(-length2 / 2 + length2 / (2 * s**2))))
    shown = grid[grid * np.log(s) < 14]
    ax.loglog(shown, s**-shown, color=colour, lw=1.2)
    ax.loglog(sizes, rates, marker, color=colour, label=rf"$\sigma_q/\sigma_p={s}$")
ax.set(xlabel="$D$", ylabel="acceptance rate", ylim=(2e-5, 2))
fig.legend(loc="outside upper center", ncols=3, handletextpad=0.1, columnspacing=0.6)
plt.show()
