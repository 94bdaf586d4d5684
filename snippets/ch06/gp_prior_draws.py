"""Functions drawn from a smooth and from a rough Gaussian process."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml import kernels
from prml.gaussian_process import sample_prior

x = np.linspace(-1, 1, 250)
priors = {"Gaussian kernel": kernels.gaussian(0.3), "exponential kernel": kernels.exponential(1.5)}
fig, axes = figure(1, 2, height=2.8, sharey=True)
for ax, (name, k) in zip(axes, priors.items(), strict=True):
    draws = sample_prior(k, x[:, None], 3, np.random.default_rng(3))
    for y, colour, width in zip(draws, (BLUE, RED, GREEN), (2.0, 1.3, 0.7), strict=True):
        ax.plot(x, y, color=colour, linewidth=width)
    ax.set(xlabel="$x$", title=name, xticks=[-1, 0, 1])
axes[0].set_ylabel("$y$")
plt.show()
