"""Held-out scores of mixture density networks with one to four components."""

import numpy as np

from labkit import table
from prml.density_network import fit, folded_curve

(X, T), (X_new, T_new) = (folded_curve(N, np.random.default_rng(N)) for N in (300, 5000))
rows = []
for K in range(1, 5):
    p = fit(X, T, M=5, K=K, rng=np.random.default_rng(0)).at(X_new)
    rows.append([K, -p.log_density(T_new).mean(), np.sqrt(np.mean((p.mean() - T_new) ** 2))])
table(["$K$", "$E/N$", "RMS error of the mean"], rows, style=".2f")
