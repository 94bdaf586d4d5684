"""Draws from the prior (6.63), with one parameter changed in each panel."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.gaussian_process import sample_prior, standard_kernel

x = np.linspace(-1, 1, 150)
settings = {
    r"$(1,\ 9,\ 0,\ 0)$": [1, 9, 0, 0],
    r"$\theta_1=100$": [1, 100, 0, 0],
    r"$\theta_2=9$": [1, 9, 9, 0],
    r"$\theta_3=16$": [1, 9, 0, 16],
}
fig, axes = figure(2, 2, height=4.2, sharex=True, sharey=True)
for ax, (title, theta) in zip(axes.flat, settings.items(), strict=True):
    draws = sample_prior(standard_kernel(theta), x[:, None], 3, np.random.default_rng(5))
    for y, colour, style in zip(draws, (BLUE, RED, GREEN), ("-", "--", ":"), strict=True):
        ax.plot(x, y, style, color=colour)
    ax.set(title=title, xlabel="$x$", ylabel="$y$", xticks=[-1, 0, 1])
    ax.label_outer()
plt.show()
