"""One point whose label is 1 with probability 0.7: average of logs against log of average."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure

pi, y = 0.7, np.linspace(0.002, 0.998, 400)

fig, ax = figure(height=2.8)
for curve, line, colour, label in [
    (pi * np.log(y) + (1 - pi) * np.log(1 - y), "-", BLUE, "$L$"),
    (np.log(pi * y + (1 - pi) * (1 - y)), "--", RED, r"$\widetilde{L}$"),
]:
    ax.plot(y, curve, line, color=colour, label=label)
    ax.plot(y[curve.argmax()], curve.max(), "o", color=colour, clip_on=False)
ax.set(xlabel="$y$", xlim=(0, 1), ylim=(-2, 0))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
