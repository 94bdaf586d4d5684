"""How often the posterior median of sigma is too large, under three improper priors."""

import numpy as np
from scipy import stats

from labkit import table

rng = np.random.default_rng(243)
sigma = 2.3
shapes = [0, -1 / 2, -1]  # a_0 for priors that are flat in ln sigma, in sigma and in sigma^2

rows = []
for N in (3, 5, 10, 30):
    b_N = (rng.normal(0, sigma, (100_000, N)) ** 2).sum(axis=1) / 2  # (2.151)
    medians = [np.sqrt(b_N / stats.gamma.median(a_0 + N / 2)) for a_0 in shapes]  # (2.150)
    rows.append([N, *(float(np.mean(median > sigma)) for median in medians)])
table(["$N$", r"flat in $\ln\sigma$", r"in $\sigma$", r"in $\sigma^2$"], rows, style=".0%")
