"""Correlation and mutual information for a noisy line and a noisy parabola."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, figure
from prml.gaussian import normal
from prml.information import mutual_information

rng = np.random.default_rng(16)
noise = 0.25
x = np.linspace(-1, 1, 401)[:-1, None] + 1 / 400  # the centres of 400 equally likely bins
y = np.linspace(-3, 3, 301)

fig, axes = figure(1, 2, height=2.8, sharey=True)
for ax, coefficients in zip(axes, ([1, 0], [2, 0, -1]), strict=True):
    joint = normal(y, np.polyval(coefficients, x), noise**2)
    joint /= joint.sum()
    dx, dy = x - np.sum(joint * x), y - np.sum(joint * y)
    rho = np.sum(joint * dx * dy) / np.sqrt(np.sum(joint * dx**2) * np.sum(joint * dy**2))

    inputs = rng.uniform(-1, 1, 300)
    ax.plot(inputs, rng.normal(np.polyval(coefficients, inputs), noise), ".", color=BLUE, ms=3)
    ax.set(xlabel="$x$", xticks=[-1, 0, 1])
    ax.set_title(rf"$\rho={rho:z.2f},\quad\mathrm{{I}}={mutual_information(joint):.2f}$")
axes[0].set_ylabel("$y$")
plt.show()
