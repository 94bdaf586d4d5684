"""Exercise 2.21: the number of free entries of a symmetric matrix."""

import numpy as np

from labkit import exactly


def claimed_count(D: int) -> int:
    return D * (D + 1) // 2


def free_entries(D: int) -> int:
    """Unknowns minus independent equations, in the linear system A - A^T = 0."""
    units = np.eye(D * D).reshape(-1, D, D)
    equations = np.array([(E - E.T).ravel() for E in units])
    return D * D - int(np.linalg.matrix_rank(equations))


sizes = range(1, 8)
counted = [free_entries(D) for D in sizes]
exactly("$D(D+1)/2$", [claimed_count(D) for D in sizes], counted, "rank of the constraints")
