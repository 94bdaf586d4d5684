"""A step size that brings every path back to its start, and the cure."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.hybrid_monte_carlo import hybrid_monte_carlo

fig, ax = figure(height=2.7)
for jitter, marks, colour, name in [(0.2, "-", BLUE, "random step"), (0, "--", RED, "fixed step")]:
    rng = np.random.default_rng(4)
    run = hybrid_monte_carlo(lambda z: z @ z / 2, lambda z: z, [0.8], 1.0, 6, 150, rng, jitter)
    ax.plot(run.z, marks, color=colour, lw=1.3, label=name)
ax.set(xlabel="iteration", ylabel="$z$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
