"""The posterior variance for every possible number of heads, and its average."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from prml.discrete import beta_moments, log_beta_binomial

a, b = 1, 9
sizes, average = range(13), []
fig, ax = figure(height=3.4)
for N in sizes:
    m = np.arange(N + 1)
    p = np.exp(log_beta_binomial(m, N, a, b))  # how probable each count is, before tossing
    _, variance = beta_moments(a + m, b + N - m)
    ax.scatter(np.full(N + 1, N), variance, s=2 + 170 * p, color=BLUE, alpha=0.6, linewidths=0)
    average.append(p @ variance)
ax.plot(sizes, average, color=RED, label="average")
ax.axhline(average[0], color=GREY, linestyle="--", label="prior")
ax.set(xlabel="$N$", ylabel=r"$\mathrm{var}[\mu\,|\,\mathcal{D}]$", ylim=(0, 0.017))
ax.set_yticks([0, 0.005, 0.01, 0.015])
fig.legend(loc="outside upper center", ncols=2)
plt.show()
