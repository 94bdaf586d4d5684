"""Exercise 2.22: the inverse of a symmetric matrix is symmetric."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(222)
D = 4
B = rng.normal(size=(D, D))
A = B + B.T  # symmetric, with eigenvalues of both signs


def claimed_transposed_inverse(A: Array) -> Array:
    return np.asarray(np.linalg.inv(A))


def transposed_inverse(A: Array) -> Array:
    """By Cramer's rule, this is the matrix of cofactors divided by the determinant."""
    cofactors = np.empty((D, D))
    for i, j in np.ndindex(D, D):
        cofactors[i, j] = (-1) ** (i + j) * np.linalg.det(np.delete(np.delete(A, i, 0), j, 1))
    return np.asarray(cofactors / np.linalg.det(A))


what, route = r"$(\mathbf{A}^{-1})^\mathrm{T}$", "Cramer's rule"
agree(what, claimed_transposed_inverse(A), transposed_inverse(A), route)
disagree("the same without symmetry", claimed_transposed_inverse(B), transposed_inverse(B), route)
