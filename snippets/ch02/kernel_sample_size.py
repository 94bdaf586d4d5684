"""The points needed for a kernel estimate of N(0, I) at its centre to have a 10% RMS error."""

import numpy as np

from labkit import table

h = np.geomspace(0.01, 1, 20_000)

rows = []
for D in (1, 2, 3, 5, 7, 10):
    # The first two moments of one kernel at the origin, in units of the true density there.
    first = (1 + h**2) ** (-D / 2)
    second = (h**2 * (2 + h**2)) ** (-D / 2)
    allowance = 0.1**2 - (first - 1) ** 2  # what the squared bias leaves for the variance
    usable = allowance > 0
    N = (second - first**2)[usable] / allowance[usable]
    rows.append([D, float(h[usable][N.argmin()]), f"{float(f'{N.min():.2g}'):,.0f}"])
table(["$D$", "best $h$", "points needed"], rows, style=".2f")
