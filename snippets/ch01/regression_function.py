"""The conditional mean, when the target splits into two branches."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure

rng = np.random.default_rng(3)
x = rng.uniform(0, 1, 350)
side = rng.choice([1, -1], len(x), p=[0.65, 0.35])
t = np.sin(3 * x) + side * 2.4 * np.maximum(x - 0.4, 0) + rng.normal(0, 0.12, len(x))

grid = np.linspace(0, 1, 200)
mean = np.sin(3 * grid) + (0.65 - 0.35) * 2.4 * np.maximum(grid - 0.4, 0)  # (1.89)

fig, ax = figure()
ax.plot(x, t, "o", color=BLUE, ms=2.5, alpha=0.7, label="data")
ax.plot(grid, mean, color=RED, label=r"$\mathbb{E}[t|x]$")
ax.set(xlabel="$x$", ylabel="$t$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
