"""Slices of a linear-Gaussian joint density, and the areas under them."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure
from prml.gaussian import normal

x, y = np.linspace(-5, 6, 441), np.linspace(-4.5, 4.5, 181)
fig, (left, right) = figure(1, 2)
right.plot(y, normal(y, 0, 2), color=GREY)  # (2.115)
for value, colour, style, marker in [
    (0, BLUE, "-", "o"),
    (1.5, RED, "--", "s"),
    (3, GREEN, ":", "^"),
]:
    joint = normal(x, 0, 1) * normal(value, x, 1)
    left.plot(x, joint, style, color=colour, label=f"$y={value}$")
    left.fill_between(x, joint, color=colour, alpha=0.12, linewidth=0)
    right.plot(value, np.trapezoid(joint, x), marker, color=colour)
left.set(xlabel="$x$", ylabel="$p(x, y)$", xlim=(-2.5, 3.8), ylim=(0, None))
right.set(xlabel="$y$", ylabel="$p(y)$", ylim=(0, None), xticks=[-3, 0, 3])
fig.legend(loc="outside upper center", ncols=3)
plt.show()
