"""Two rings, before and after the feature map of the kernel (x^T z)^2."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, RED, figure

rng = np.random.default_rng(2)
fig, (left, right) = figure(1, 2, height=2.7)
for low, high, marker, colour in [(0.2, 0.8, "o", BLUE), (1.2, 1.5, "x", RED)]:
    r, angle = rng.uniform(low, high, 35), rng.uniform(0, 2 * np.pi, 35)
    x1, x2 = r * np.cos(angle), r * np.sin(angle)
    left.plot(x1, x2, marker, color=colour, ms=3.5, mec=colour, mew=1)
    right.plot(x1**2, x2**2, marker, color=colour, ms=3.5, mec=colour, mew=1)
angle = np.linspace(0, 2 * np.pi, 200)
left.plot(np.cos(angle), np.sin(angle), color=INK, lw=1)
right.plot([0, 1], [1, 0], color=INK, lw=1)
left.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-1.6, 1.6), ylim=(-1.6, 1.6), aspect="equal")
right.set(xlabel="$x_1^2$", ylabel="$x_2^2$", xlim=(-0.1, 2.4), ylim=(-0.1, 2.4), aspect="equal")
plt.show()
