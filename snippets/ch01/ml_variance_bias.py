"""The average of two variance estimates over many data sets from N(0, 1)."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure

rng = np.random.default_rng(58)
sizes = np.arange(1, 21)
about_fitted, about_true = [], []
for N in sizes:
    x = rng.normal(size=(10_000, N))  # one data set in each row
    about_fitted.append(np.mean((x - x.mean(axis=1, keepdims=True)) ** 2))  # (1.56)
    about_true.append(np.mean(x**2))

grid = np.linspace(1, 20, 200)
fig, ax = figure()
ax.axhline(1, color=GREY, ls="--")
ax.plot(grid, (grid - 1) / grid, color=RED, lw=1.2)  # (1.58)
ax.plot(sizes, about_true, "s", color=BLUE, label="about the true mean")
ax.plot(sizes, about_fitted, "o", color=RED, label="about the sample mean")
ax.set(xlabel="$N$", ylabel="mean squared deviation", xticks=[1, 2, 5, 10, 15, 20])
ax.legend(loc="lower right")
plt.show()
