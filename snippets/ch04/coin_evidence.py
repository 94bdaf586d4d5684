"""The log evidence of a coin with a uniform prior: exactly, by Laplace and by BIC."""

import numpy as np
from scipy.special import betaln

from labkit import table
from prml.laplace import bic, log_normaliser

rows = []
for N in [10, 100, 1000, 10000]:
    m, l = 0.9 * N, 0.1 * N
    mu = m / N
    fit = m * np.log(mu) + l * np.log(1 - mu)
    A = N / (mu * (1 - mu))
    rows.append([N, betaln(m + 1, l + 1), log_normaliser(fit, [[A]]), bic(fit, 1, N)])
table(["$N$", "exact", "Laplace", "BIC"], rows, style=".3f")
