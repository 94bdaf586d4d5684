"""The variance found for N(0, 1), with and without the Metropolis test."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from prml.hybrid_monte_carlo import hybrid_monte_carlo, leapfrog

rng = np.random.default_rng(5)
sizes, L, chains = [0.2, 0.4, 0.6, 0.8, 1.15, 1.3, 1.45, 1.6], 3, 2000
tested, untested, accepted = [], [], []
for epsilon in sizes:
    start = np.zeros((chains, 1))
    run = hybrid_monte_carlo(
        lambda z: z[..., 0] ** 2 / 2, lambda z: z, start, epsilon, L, 80, rng, jitter=0
    )
    tested.append(run.z[40:].var())
    accepted.append(run.accepted[40:].mean())
    z = [start]
    for _ in range(80):
        z.append(leapfrog(lambda z: z, z[-1], rng.standard_normal(start.shape), epsilon, L)[0])
    untested.append(np.var(z[40:]))

grid = np.linspace(0, 1.65, 100)
fig, ax = figure()
ax.plot(grid, 1 / (1 - grid**2 / 4), "--", color=RED, lw=1)
ax.axhline(1, color=GREY, lw=1)
ax.plot(sizes, untested, "s", color=RED, label="accept everything")
ax.plot(sizes, tested, "o", color=BLUE, label="Metropolis test")
ax.set(xlabel=r"$\epsilon$", ylabel="variance", ylim=(0.7, 3.2))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
