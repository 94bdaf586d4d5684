"""Log Bayes factors for the true model, over many data sets of each size."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from labkit import BLUE, GREY, RED, figure
from prml.arrays import Array

rng = np.random.default_rng(34)
sizes, sets = [2**i for i in range(11)], 20_000


def log_factors(N: int, prior_variance: float) -> Array:
    """ln p(D | w free) - ln p(D | w = 0), which depends only on the mean of the N targets."""
    mean = rng.normal(0, np.sqrt(prior_variance + 1 / N), sets)
    log_ratio: Array = norm.logpdf(mean, 0, np.sqrt(1 + 1 / N)) - norm.logpdf(mean, 0, N**-0.5)
    return log_ratio


fig, axes = figure(1, 2, height=3.0)
for ax, prior_variance, sign, title in [(axes[0], 0, -1, "$w=0$"), (axes[1], 1, 1, r"$w\neq0$")]:
    factors = sign * np.array([log_factors(N, prior_variance) for N in sizes])
    low, high = np.quantile(factors, [0.05, 0.95], axis=1)
    ax.axhline(0, color=GREY, lw=0.8)
    ax.semilogx(sizes, factors.mean(axis=1), color=RED, label="mean")
    ax.fill_between(sizes, low, high, color=BLUE, alpha=0.25, lw=0, label="middle 90%")
    ax.set(title=title, xlabel="$N$", ylim=(-4, 12))
axes[0].set(ylabel="log Bayes factor")
fig.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=2)
plt.show()
