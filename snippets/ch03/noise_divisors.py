"""Estimates of the noise variance from the residuals of m_N, with three divisors."""

import numpy as np

from labkit import table
from labkit.data import noisy_sine
from prml.basis import gaussian
from prml.evidence import maximise_evidence

rng, M = np.random.default_rng(35), 10
rows = []
for N in (15, 25, 200):
    estimates = []
    for _ in range(400):
        x, t = noisy_sine(N, rng)
        Phi = gaussian(x, np.linspace(0, 1, M - 1), 0.1)
        fit = maximise_evidence(Phi, t)
        squared_error = np.sum((t - Phi @ fit.weights.m) ** 2)
        estimates.append([fit.gamma, *(squared_error / (N - np.array([0, fit.gamma, M])))])
    gamma, *variances = np.mean(estimates, axis=0)
    rows.append([N, f"{gamma:.1f}", *variances])
table(["$N$", r"$\gamma$", r"$\div N$", r"$\div(N-\gamma)$", r"$\div(N-M)$"], rows, style=".3f")
