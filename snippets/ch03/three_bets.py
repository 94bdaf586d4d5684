"""Three models of one measurement, and the evidence that each assigns to its possible values."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure
from prml.gaussian import normal

t, observed = np.linspace(-10, 10, 400), 3.0

fig, ax = figure()
ax.axvline(observed, color=GREY, lw=1)
for i, (width, colour, dashes) in enumerate([(0, BLUE, "--"), (3, RED, "-"), (10, GREEN, ":")]):
    variance = 1 + width**2
    ax.plot(t, normal(t, 0, variance), dashes, color=colour, label=rf"$\mathcal{{M}}_{i + 1}$")
    ax.plot(observed, normal(observed, 0, variance), "o", color=colour)
ax.set(xlabel="$t$", ylabel=r"$p(t|\mathcal{M}_i)$", xticks=[-10, -5, 0, 3, 5, 10])
fig.legend(loc="outside upper center", ncols=3)
plt.show()
