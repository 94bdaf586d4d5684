"""Maximising (6.69) from three starting points."""

import numpy as np

from labkit import table
from labkit.data import noisy_sine
from prml.gaussian_process import STANDARD, learn

x, t = noisy_sine(15, np.random.default_rng(2), noise=0.2)
rows = []
for start in (0.01, 3, 300):
    fit = learn(STANDARD, x[:, None], t, [1, start, 0, 0], beta=2)
    rows.append([str(start), *fit.theta[:2], fit.beta**-0.5, fit.log_likelihood])
table(["start", r"$\theta_0$", r"$\theta_1$", r"$\beta^{-1/2}$", r"$\ln p$"], rows, style=".2f")
