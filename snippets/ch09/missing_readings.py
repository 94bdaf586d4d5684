"""Five Gaussian readings, two of them lost: EM against filling in the mean."""

import numpy as np

from labkit import table

x, lost = np.array([1.0, 2.0, 6.0]), 2
N = len(x) + lost
mu, variance, filled_variance = 0.0, 1.0, 1.0
rows = [[0, mu, variance, filled_variance]]
for iteration in range(1, 13):
    new = (x.sum() + lost * mu) / N
    filled_variance = (np.sum((x - new) ** 2) + lost * (mu - new) ** 2) / N
    mu, variance = new, filled_variance + lost * variance / N
    if iteration in (1, 2, 3, 6, 12):
        rows.append([iteration, mu, variance, filled_variance])
table(["iteration", r"$\mu$", r"$\sigma^2$", "filled in"], rows, style=".3f")
