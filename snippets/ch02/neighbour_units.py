"""Leave-one-out mistakes on the irises, as one measurement is written in smaller units."""

import numpy as np

from labkit import table
from labkit.data import iris
from prml.arrays import Array
from prml.nonparametric import neighbour_classify

measurements, t = iris()
millimetres = np.round(10 * measurements)  # whole numbers, so that equal distances are equal


def mistakes(X: Array, standardise: bool) -> int:
    count = 0
    for n in range(len(t)):
        rest = np.arange(len(t)) != n
        Z = X / X[rest].std(axis=0) if standardise else X
        count += int(neighbour_classify(Z[rest], t[rest], Z[[n]], 5)[0] != t[n])
    return count


rows = []
for factor in (1, 10, 100):
    X = millimetres * [1, factor, 1, 1]
    rows.append([f"× {factor}", mistakes(X, False), mistakes(X, True)])
table(["sepal width", "as given", "standardised"], rows)
