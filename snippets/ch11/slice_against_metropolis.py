"""Evaluations of p~ per effective sample of N(0, 1), as the step parameter varies."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.mcmc import effective_sample_size, hastings_matrix, slice_step

rng = np.random.default_rng(8)
evaluations = 0


def log_p(z: float) -> float:
    global evaluations
    evaluations += 1
    return -z * z / 2


def slice_cost(w: float) -> float:
    before, z = evaluations, [0.0]
    for _ in range(2000):
        z.append(slice_step(log_p, z[-1], w, rng).z)
    return (evaluations - before) / effective_sample_size(z)


def metropolis_cost(rho: float) -> float:
    """A badly tuned chain is too slow to measure, so solve for its autocorrelation time."""
    z, spacing = np.linspace(-5, 5, 401, retstep=True)
    p = np.exp(-(z**2) / 2) / np.exp(-(z**2) / 2).sum()
    Q = spacing * np.exp(-(((z[:, None] - z) / rho) ** 2) / 2) / (rho * np.sqrt(2 * np.pi))
    np.fill_diagonal(Q, 0)
    np.fill_diagonal(Q, 1 - Q.sum(axis=1))  # a step off the grid is rejected
    future = np.linalg.solve(np.eye(len(z)) - hastings_matrix(p, Q) + p, z)  # z + Tz + T^2 z + ...
    return float(2 * (p * z) @ future / (p @ z**2) - 1)


widths = np.geomspace(0.03, 1000, 13)
fig, ax = figure(height=3.6)
ax.loglog(widths, [metropolis_cost(w) for w in widths], "s--", color=RED, label="Metropolis")
ax.loglog(widths, [slice_cost(w) for w in widths], "o-", color=BLUE, label="slice sampling")
ax.set(xlabel=r"$\rho,\ w$", ylabel="evaluations per effective sample")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
