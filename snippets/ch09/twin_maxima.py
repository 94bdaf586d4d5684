"""The log likelihood of Old Faithful's waiting times as a function of two means."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from labkit import BLUE, GREY, INK, RED, figure
from labkit.data import old_faithful

wait, counts = np.unique(old_faithful()[:, 1], return_counts=True)
mu = np.linspace(45, 92, 95)
log_half = np.log(0.5) + norm.logpdf(wait, mu[:, None], 6)
surface = np.logaddexp(log_half[:, None], log_half[None, :]) @ counts  # (9.14)
i, j = np.unravel_index(surface.argmax(), surface.shape)

fig, ax = figure(height=3.6)
levels = surface.max() - np.array([1200, 900, 750, 600, 400, 200, 80, 20])
ax.contour(mu, mu, surface, levels, colors=BLUE, linewidths=1, linestyles="solid")
ax.plot(mu, mu, "--", color=GREY, linewidth=1)
ax.plot(mu[[i, j]], mu[[j, i]], "*", color=RED, markersize=10)
ax.plot(*[np.average(wait, weights=counts)] * 2, "o", color=INK)
ax.set(xlabel=r"$\mu_1$", ylabel=r"$\mu_2$", aspect="equal")
plt.show()
