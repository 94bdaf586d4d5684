"""The likelihood of a coin's bias after three data sets, each scaled to a peak of 1."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.discrete import log_binomial

mu = np.linspace(0, 1, 401)
fig, ax = figure()
for m, N, colour, line in [(3, 3, RED, ":"), (3, 10, GREEN, "--"), (30, 100, BLUE, "-")]:
    ratio = np.exp(log_binomial(m, N, mu) - log_binomial(m, N, m / N))
    ax.plot(mu, ratio, line, color=colour, label=f"$m/N={m}/{N}$")
ax.set(xlabel=r"$\mu$", ylabel="relative likelihood", xlim=(0, 1), ylim=(0, 1.05))
fig.legend(loc="outside upper center", ncols=3, columnspacing=0.8, handletextpad=0.4)
plt.show()
