"""The more the components overlap, the more slowly EM converges."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import BLUE, GREEN, RED, figure

rng = np.random.default_rng(0)
z, noise = np.where(rng.random(2000) < 0.7, 1, -1), rng.normal(size=2000)

fig, ax = figure()
for truth, colour, marker in (2.0, BLUE, "o"), (1.0, GREEN, "s"), (0.3, RED, "^"):
    x, path = z * truth + noise, [3.0]
    for _ in range(200):
        q = expit(2 * x * path[-1] + np.log(0.7 / 0.3))
        path.append(np.mean((2 * q - 1) * x))
    rate = np.mean(4 * q * (1 - q) * x**2)
    error = np.abs(np.array(path[:21]) - path[-1])
    ax.semilogy(error, marker, color=colour, markersize=4, label=f"$r={rate:.3f}$")
    ax.semilogy(error[3] * rate ** np.arange(-3.0, 18), color=colour, lw=1)
ax.set(xlabel="iteration", ylabel=r"$|\theta-\theta_\mathrm{ML}|$", ylim=(1e-10, 10))
ax.set_xticks(range(0, 21, 5))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
