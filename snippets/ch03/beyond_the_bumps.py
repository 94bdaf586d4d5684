"""Local basis functions make a model sure of itself where it has no basis functions."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from labkit.data import noisy_sine
from prml.basis import gaussian
from prml.bayes_regression import isotropic_prior, posterior, predictive

x, t = noisy_sine(25, np.random.default_rng(3))
alpha, beta = 2.0, 1 / 0.3**2
grid = np.linspace(0, 2, 300)

fig, ax = figure()
for centres, colour, dashes, name in [
    (np.linspace(0, 1, 9), RED, "-", "bumps up to 1"),
    (np.linspace(0, 2, 17), BLUE, "--", "bumps up to 2"),
]:
    prior = isotropic_prior(len(centres) + 1, alpha)
    weights = posterior(prior, gaussian(x, centres, 0.1), t, beta)
    variance = predictive(weights, gaussian(grid, centres, 0.1), beta)[1]
    ax.plot(grid, np.sqrt(variance), dashes, color=colour, label=name)
ax.axhline(0.3, ls=":", color="black", lw=1, label="noise")
ax.plot(x, np.full(25, 0.04), "|", color="black")
ax.set(xlabel="$x$", ylabel=r"$\sigma_N(x)$", ylim=(0, 1.05))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
