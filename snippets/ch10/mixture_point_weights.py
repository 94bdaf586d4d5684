"""Point estimates of the mixing coefficients switch off four of six components."""

import numpy as np

from labkit import table
from labkit.data import old_faithful
from prml.variational_mixture import Prior, fit_point_weights, random_start

X = old_faithful()
X = (X - X.mean(axis=0)) / X.std(axis=0)
prior = Prior(alpha_0=1, beta_0=1, m_0=np.zeros(2), W_0=np.eye(2), nu_0=2)  # alpha_0 is not used
start = random_start(X, 6, np.random.default_rng(0))

counts = (0, 10, 25, 50)
pi = np.column_stack([fit_point_weights(X, start, prior, most=n + 1, tol=0)[0] for n in counts])
rows = [[rf"$\pi_{k}$", *values] for k, values in enumerate(pi, start=1)]
table(["sweeps", *map(str, counts)], rows, style=".2f")
