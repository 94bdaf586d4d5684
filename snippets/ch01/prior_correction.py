"""A posterior from balanced classes, used where only 2% of people are ill."""

import numpy as np

from labkit import table
from prml.decision import change_prior, class_posterior, decide
from prml.gaussian import log_gaussian

rng = np.random.default_rng(7)
balanced, population = [0.5, 0.5], [0.02, 0.98]
t = rng.choice(2, 200_000, p=population)
X = rng.normal(np.where(t == 0, 2, 0))[:, None]

log_density = np.column_stack([log_gaussian(X, [mu], [[1]]) for mu in (2, 0)])
P = class_posterior(log_density, balanced)
L = np.array([[0, 10], [1, 0]])

rows = []
for name, Q in ("uncorrected", P), ("corrected", change_prior(P, balanced, population)):
    rows.append([name, Q[:, 0].mean(), L[t, decide(Q, L)].mean()])
table(["posterior", r"average $p(\mathcal{C}_1\mid x)$", "average loss"], rows, style=".3f")
