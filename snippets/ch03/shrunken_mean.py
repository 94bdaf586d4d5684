"""The error of c times a sample mean, when the truth is 1 and the mean's variance is 1/2."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure

h, v = 1.0, 0.5
c, best = np.linspace(0, 1.2, 200), h**2 / (h**2 + v)

fig, ax = figure(height=2.9)
ax.plot(c, (1 - c) ** 2 * h**2, "--", color=BLUE, label="squared bias")
ax.plot(c, c**2 * v, ":", color=RED, label="variance")
ax.plot(c, (1 - c) ** 2 * h**2 + c**2 * v, color=GREEN, label="their sum")
ax.plot([best, 1], [best * v, v], "o", color=GREEN)
ax.set(xlabel="$c$", ylabel="mean squared error", ylim=(-0.02, 1.02))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
