"""The Gibbs sampler of Exercise 11.13, over the contours of the exact posterior."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, figure
from prml.arrays import Array
from prml.mcmc import gibbs

x, mu0, s0, a, b = 1.9, -0.4, 2.3, 2.6, 1.7


def draw(i: int, z: Array, rng: np.random.Generator) -> float:
    mu, tau = z
    if i == 0:
        s = 1 / (1 / s0 + tau)
        return float(rng.normal(s * (mu0 / s0 + tau * x), np.sqrt(s)))
    return float(rng.gamma(a + 1 / 2, 1 / (b + (x - mu) ** 2 / 2)))  # NumPy takes 1 / rate


z = gibbs(draw, [0, 1], 1000, np.random.default_rng(13))[1:]
mu, tau = np.meshgrid(np.linspace(-2.5, 4.5, 150), np.linspace(0.005, 6, 150))
prior = np.exp(-((mu - mu0) ** 2) / (2 * s0)) * tau ** (a - 1) * np.exp(-b * tau)
joint = prior * np.sqrt(tau) * np.exp(-tau * (x - mu) ** 2 / 2)

_, ax = figure()
ax.plot(*z.T, ".", color=BLUE, ms=3, alpha=0.6, zorder=1)
ax.contour(mu, tau, joint / joint.max(), [0.03, 0.2, 0.6], colors=INK, linewidths=1)
ax.set(xlabel=r"$\mu$", ylabel=r"$\tau$", xlim=(-2.5, 4.5), ylim=(0, 6))
plt.show()
