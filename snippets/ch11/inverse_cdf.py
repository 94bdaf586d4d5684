"""Evenly spaced heights z, sent through the inverse of the cumulative distribution."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from labkit import BLUE, GREEN, GREY, RED, figure

y = np.linspace(-2, 5, 700)
p = 0.7 * norm.pdf(y, 0, 0.5) + 0.3 * norm.pdf(y, 3, 0.5)
h = 0.7 * norm.cdf(y, 0, 0.5) + 0.3 * norm.cdf(y, 3, 0.5)  # (11.6)
z = (np.arange(20) + 0.5) / 20
samples = np.interp(z, h, y)

fig, (top, bottom) = figure(2, 1, height=4.0, sharex=True, height_ratios=[2, 1])
top.hlines(z, y[0], samples, color=GREY, lw=0.6)
top.vlines(samples, 0, z, color=GREY, lw=0.6)
top.plot(y, h, color=BLUE)
top.set(ylabel="$z=h(y)$", xlim=(-2, 5), ylim=(0, 1.03))
bottom.plot(y, p, color=GREEN)
bottom.plot(samples, np.full(20, -0.07), "|", color=RED, ms=9)
bottom.set(xlabel="$y$", ylabel="$p(y)$", ylim=(-0.16, 0.62))
plt.show()
