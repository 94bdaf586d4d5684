"""The gamma posterior over a Gaussian's precision, after 0, 5 and 50 points."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, ORANGE, RED, figure
from prml.gaussian_priors import Gamma, log_gamma_density, update_precision

x = np.random.default_rng(0).normal(0, 2**-0.5, 50)
grid = np.linspace(0.001, 6, 300)

fig, ax = figure(height=2.8)
for N, colour, style in [(0, BLUE, "--"), (5, ORANGE, "-."), (50, RED, "-")]:
    posterior = update_precision(Gamma(a=1, b=1), x[:N], mu=0)
    density = np.exp(log_gamma_density(grid, *posterior))
    ax.plot(grid, density, style, color=colour, label=f"$N = {N}$")
ax.axvline(2, linestyle=":", color=GREEN)
ax.set(xlabel=r"$\lambda$", ylabel="density")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
