"""The ninth-order coefficients, for three strengths of penalty."""

import numpy as np

from labkit import table
from labkit.data import noisy_sine
from prml.basis import polynomial
from prml.regression import least_squares

x, t = noisy_sine(10, np.random.default_rng(11))
columns = [least_squares(polynomial(x, 9), t, lam) for lam in np.exp([-np.inf, -10, 0])]
names = [rf"$w_{j}^\star$" for j in range(10)]
header = [r"$\ln\lambda$", r"$-\infty$", "-10", "0"]
table(header, zip(names, *columns, strict=True), style=".2f")
