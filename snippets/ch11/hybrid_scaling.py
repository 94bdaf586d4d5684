"""The work for one independent value of z_1, as a Gaussian ridge grows longer."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.arrays import Array
from prml.hybrid_monte_carlo import hybrid_monte_carlo

rng = np.random.default_rng(7)
ratios, chains = np.array([4, 8, 16, 32, 64]), 1000


def costs(ratio: int) -> tuple[float, float]:
    sigma = np.array([ratio, 1.0])
    start = sigma * rng.standard_normal((chains, 2))  # no burn-in is needed

    def E(z: Array) -> Array:
        return np.asarray(z**2 @ sigma**-2 / 2)

    def cost(z: Array, work: float) -> float:
        # Along the ridge the correlation decays geometrically, c^k after k iterations,
        # and the mean squared jump gives c.
        c = 1 - np.mean(np.diff(z[..., 0], axis=0) ** 2) / (2 * ratio**2)
        return float(work * (1 + c) / (1 - c))

    L = round(1.5 * ratio)
    hybrid = hybrid_monte_carlo(E, lambda z: z / sigma**2, start, 1.0, L, 20, rng).z
    walk = [start]
    for _ in range(50):  # (11.33), for all the chains at once
        star = walk[-1] + 3 * rng.standard_normal(start.shape)
        accept = rng.standard_exponential(chains) > E(star) - E(walk[-1])
        walk.append(np.where(accept[:, None], star, walk[-1]))
    return cost(np.array(walk), 1), cost(hybrid, L + 1)


walked, carried = np.array([costs(ratio) for ratio in ratios]).T
fig, ax = figure()
ax.loglog(ratios, walked, "s--", color=RED, label="Metropolis")
ax.loglog(ratios, carried, "o-", color=BLUE, label="hybrid Monte Carlo")
ax.set(xlabel=r"$\sigma_\mathrm{max}/\sigma_\mathrm{min}$", ylabel="evaluations")
ax.set_xticks(ratios, [str(ratio) for ratio in ratios])
ax.minorticks_off()
fig.legend(loc="outside upper center", ncols=2)
plt.show()
