"""Exercise 8.12: the number of undirected graphs on M labelled nodes."""

from itertools import product

import numpy as np

from labkit import exactly


def claimed_count(M: int) -> int:
    return int(2 ** (M * (M - 1) / 2))


def enumerated(M: int) -> int:
    A = np.array(list(product([0, 1], repeat=M * M))).reshape(-1, M, M)
    symmetric = (A.transpose(0, 2, 1) == A).all(axis=(1, 2))
    return int(np.sum(symmetric & (A.trace(axis1=1, axis2=2) == 0)))


for M in range(1, 5):
    exactly(f"$M={M}$", claimed_count(M), enumerated(M), "enumeration")
