"""A proposal that multiplies z by a random factor, with and without the ratio of q in (11.44)."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import gamma

from labkit import BLUE, INK, RED, figure
from prml.arrays import Array
from prml.mcmc import metropolis_hastings

rng = np.random.default_rng(1)


def log_p(z: Array) -> float:
    return float(2 * np.log(z[0]) - z[0])  # Gam(z | 3, 1)


def propose(z: Array, rng: np.random.Generator) -> Array:
    return z * float(np.exp(rng.standard_normal()))


def log_q(new: Array, old: Array) -> float:
    return float(-np.log(new[0]) - np.log(new[0] / old[0]) ** 2 / 2)


grid = np.linspace(0, 10, 200)
fig, axes = figure(1, 2, height=2.7, sharey=True)
cases = (("Metropolis-Hastings", log_q, BLUE), ("ratio left out", None, RED))
for ax, (name, q, colour) in zip(axes, cases, strict=True):
    z = metropolis_hastings(log_p, propose, q, [3.0], 20000, rng).z[:, 0]
    ax.hist(z, np.linspace(0, 20, 61), density=True, histtype="stepfilled", fc=colour, lw=0)
    ax.plot(grid, gamma(3).pdf(grid), color=INK)
    ax.text(5, 0.3, rf"$\bar z={z.mean():.2f}$")
    ax.set(title=name, xlabel="$z$", xlim=(0, 10))
axes[0].set_ylabel("density")
plt.show()
