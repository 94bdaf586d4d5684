"""Four shapes that a beta density can take."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, figure
from prml.discrete import log_beta

mu = np.linspace(0.001, 0.999, 300)
fig, axes = figure(2, 2, height=3.8, sharex=True, sharey=True)
for ax, (a, b) in zip(axes.flat, [(1, 1), (0.4, 0.4), (2, 4), (10, 20)], strict=True):
    density = np.exp(log_beta(mu, a, b))
    ax.plot(mu, density, color=BLUE)
    ax.fill_between(mu, density, color=BLUE, alpha=0.15, linewidth=0)
    ax.set(title=rf"$a={a},\ b={b}$", ylim=(0, 5), xticks=[0, 0.5, 1])
for i in range(2):
    axes[1, i].set_xlabel(r"$\mu$")
    axes[i, 0].set_ylabel("density")
plt.show()
