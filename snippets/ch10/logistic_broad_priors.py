"""Three predictions at x = 2 from four separable points, as the prior is widened."""

import numpy as np
from scipy.special import expit, log_expit, softmax

from labkit import table
from prml import bayes_logistic, variational_logistic
from prml.bayes_regression import isotropic_prior

Phi, t = np.array([[-2.0], [-1.0], [1.0], [2.0]]), np.array([0, 0, 1, 1])

rows = []
for s in [1, 3, 10, 100]:
    prior = isotropic_prior(1, s**-2)
    fit = variational_logistic.fit(prior, Phi, t, tolerance=1e-6)
    w = s * np.linspace(-8, 8, 20001)
    log_densities = [
        -q.precision[0, 0] * (w - q.m[0]) ** 2 / 2
        for q in (bayes_logistic.posterior(prior, Phi, t), fit.w)
    ]
    log_densities.append(log_expit((2 * t - 1) * (w[:, None] @ Phi.T)).sum(1) - (w / s) ** 2 / 2)
    rows.append([s, *(expit(2 * w) @ softmax(f) for f in log_densities), len(fit.bounds) - 1])
table(["$s$", "Laplace", "variational", "exact", "sweeps"], rows, style=".3f")
