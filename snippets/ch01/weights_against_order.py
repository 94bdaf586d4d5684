"""The fitted coefficients, for four orders of polynomial."""

from itertools import zip_longest

import numpy as np

from labkit import table
from labkit.data import noisy_sine
from prml.basis import polynomial
from prml.regression import least_squares

x, t = noisy_sine(10, np.random.default_rng(11))
orders = [0, 1, 3, 9]
columns = [least_squares(polynomial(x, M), t) for M in orders]
names = [rf"$w_{j}^\star$" for j in range(10)]
table(["$M$", *map(str, orders)], zip_longest(names, *columns), style=".2f")
