"""Covariance as a contest between the points with positive and with negative products."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure

rng = np.random.default_rng(4)
x = np.linspace(-1, 1, 120)
noise = rng.normal(0, 0.1, len(x))

fig, axes = figure(1, 2, height=2.9, sharey=True)
for ax, y in zip(axes, [0.6 * x + noise, x**2 - 1 / 3 + noise], strict=True):
    product = (x - x.mean()) * (y - y.mean())
    ax.axvline(x.mean(), color=GREY, lw=1)
    ax.axhline(y.mean(), color=GREY, lw=1)
    ax.plot(x[product > 0], y[product > 0], "+", color=BLUE)
    ax.plot(x[product <= 0], y[product <= 0], "o", color=RED, ms=3)
    ax.set(xlabel="$x$", title=rf"$\mathrm{{cov}}[x,y]={product.mean():z.2f}$")  # (1.41)
axes[0].set(ylabel="$y$")
plt.show()
