"""The pairs (z, u) of a slice sampler fill the region under the curve evenly."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, SKY, figure
from prml.mcmc import slice_step


def log_p(z: float) -> float:
    return float(np.logaddexp(-((z + 1) ** 2) / 0.5, np.log(0.6) - (z - 1.3) ** 2 / 1.0))


rng = np.random.default_rng(5)
steps = [slice_step(log_p, 0.0, 1.5, rng)]
for _ in range(9999):
    steps.append(slice_step(log_p, steps[-1].z, 1.5, rng))
z, u = np.array([(step.z, np.exp(step.log_u)) for step in steps]).T
grid = np.linspace(-3, 4, 300)
height = np.exp([log_p(x) for x in grid])

fig, (top, bottom) = figure(2, 1, height=4.2, sharex=True)
top.plot(z[:1200], u[:1200], ".", color=BLUE, ms=2.5)
top.plot(grid, height, color=INK, label=r"$\widetilde p(z)$")
top.set(ylabel="$u$", ylim=(0, 1.1))
bottom.hist(z, np.linspace(-3, 4, 43), density=True, histtype="stepfilled", fc=SKY, lw=0)
bottom.plot(grid, height / np.trapezoid(height, grid), color=INK, label="$p(z)$")
bottom.set(xlabel="$z$", ylabel="density")
top.legend()
bottom.legend()
plt.show()
