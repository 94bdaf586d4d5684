"""The cross-entropy error along three rays in weight space, on separable data."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, INK, RED, figure

ones = [(-1.3, 0.9), (-0.6, 1.6), (0.2, 0.6), (1.2, 0.8), (0.8, 1.5)]
zeros = [(-1.2, -0.7), (-0.3, -1.4), (0.1, -0.6), (1.0, -1.3), (1.4, -0.65)]
X, s = np.array(ones + zeros), np.repeat([1, -1], 5)
c, x1 = np.linspace(0, 15, 200), np.array([-2, 2])

fig, (left, right) = figure(1, 2, height=2.9)
left.plot(*X[:5].T, "o", color=INK, label="$t=1$")
left.plot(*X[5:].T, "x", color=INK, markeredgecolor=INK, markeredgewidth=1.4, label="$t=0$")
for degrees, line, colour in [(0, "-", BLUE), (20, "--", GREEN), (38, "-.", RED)]:
    angle = np.radians(degrees)
    margins = s * (X @ [-np.sin(angle), np.cos(angle)])  # a unit vector w
    E = np.logaddexp(0, -np.outer(c, margins)).sum(axis=1)
    left.plot(x1, np.tan(angle) * x1, line, color=colour)
    right.semilogy(c, E, line, color=colour)
right.axhline(np.log(2), color=GREY, linestyle=":", label=r"$\ln 2$")
left.set(xlabel=r"$\phi_1$", ylabel=r"$\phi_2$", xlim=(-1.8, 1.8), ylim=(-1.9, 1.9))
right.set(xlabel="$c$", ylabel=r"$E(c\mathbf{w})$", xlim=(0, 15))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
