"""The same ten slices of probability, as a density over x and over y = exp(x)."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from labkit import BLUE, INK, RED, figure
from prml.arrays import Array
from prml.gaussian import normal

sigma = 0.8


def p_x(x: Array) -> Array:
    return normal(x, 0, sigma**2)


def p_y(y: Array) -> Array:
    return p_x(np.log(y)) / y  # (1.27) with g(y) = ln y


cuts = np.r_[-4, norm.ppf(np.arange(1, 10) / 10, scale=sigma), 4]
fig, (top, bottom) = figure(2, 1, height=4.2)
for ax, density, to_axis in [(top, p_x, np.positive), (bottom, p_y, np.exp)]:
    for k in range(10):
        part = to_axis(np.linspace(cuts[k], cuts[k + 1], 60))
        ax.fill_between(part, density(part), color=BLUE, alpha=0.45 if k % 2 else 0.15, lw=0)
    grid = to_axis(np.linspace(-4, 4, 600))
    ax.plot(grid, density(grid), color=BLUE)
    old_peak, peak = to_axis(np.zeros(1)), grid[[density(grid).argmax()]]
    ax.plot(old_peak, density(old_peak), "o", color=INK, ms=7, label="$x=0$")
bottom.plot(peak, p_y(peak), "^", color=RED, ms=8, label=r"$\widehat y$")
top.set(xlabel="$x$", ylabel="$p_x(x)$", xlim=(-2.5, 2.5), ylim=(0, 0.78))
bottom.set(xlabel="$y=e^x$", ylabel="$p_y(y)$", xlim=(0, 5), ylim=(0, 0.78))
bottom.legend()
plt.show()
