"""Running importance-sampling estimates of a mean, from a narrow proposal and a wide one."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, INK, RED, figure
from prml.sampling import importance_estimate

noise = np.random.default_rng(9).normal(size=100_000)
sizes = np.geomspace(20, len(noise), 120).astype(int)
fig, ax = figure()
for sigma, style, colour in [(0.6, "-", RED), (2.0, "--", BLUE)]:
    z = sigma * noise
    log_p = np.logaddexp(np.log(0.7) - 2 * z**2, np.log(0.3) - 2 * (z - 3) ** 2)
    log_r = log_p + noise**2 / 2  # neither density is normalised
    mean, error = np.array([importance_estimate(z[:L], log_r[:L]) for L in sizes]).T
    ax.fill_between(sizes, mean - 2 * error, mean + 2 * error, color=colour, alpha=0.2, lw=0)
    ax.semilogx(sizes, mean, style, color=colour, label=rf"$\sigma_q={sigma:g}$")
ax.axhline(0.9, color=INK, ls=":", lw=1.2, label=r"$\mathbb{E}[z]$")
ax.set(xlabel="$L$", ylabel=r"$\widehat f$", xlim=(20, 1e5))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
