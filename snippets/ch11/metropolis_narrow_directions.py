"""Progress along the long axis of a Gaussian that is narrow in one, two or four directions."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure

rng = np.random.default_rng(0)
L, sigma_max = 20000, 100
rhos = np.geomspace(0.1, 1000, 25)


def mean_square_move(sigma: list[int], rho: float) -> float:
    """E[A (z*_1 - z_1)^2] for z drawn from the target."""
    z = sigma * rng.standard_normal((L, len(sigma)))
    # A wide proposal almost never lands on the ridge, so draw the steps
    # from a narrower Gaussian and correct with importance weights.
    s = np.minimum(rho, 3 * np.array(sigma))
    step = s * rng.standard_normal(z.shape)
    weight = np.prod(s / rho * np.exp(((step / s) ** 2 - (step / rho) ** 2) / 2), axis=1)
    log_ratio = np.sum((z / sigma) ** 2 - ((z + step) / sigma) ** 2, axis=1) / 2
    return float(np.mean(weight * np.exp(np.minimum(log_ratio, 0)) * step[:, 0] ** 2))  # (11.33)


fig, ax = figure()
for narrow, style, colour in ((1, "-", BLUE), (2, "--", RED), (4, ":", GREEN)):
    moves = [mean_square_move([sigma_max] + [1] * narrow, rho) for rho in rhos]
    ax.loglog(rhos, moves, style, color=colour, label=f"$D={narrow + 1}$")
ax.set(xlabel=r"$\rho$", ylabel="mean square move", ylim=(5e-3, 200))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
