"""Exercise 1.14: only the symmetric part of a matrix shows in its quadratic form."""

from itertools import product

import numpy as np

from labkit import agree, exactly, hessian, vanishes
from prml.arrays import Array

rng = np.random.default_rng(114)
W, points = rng.normal(0.4, 1.3, (4, 4)), rng.normal(0.3, 1.1, (7, 4))


def term(W: Array, x: Array) -> float:
    return float(sum(W[i, j] * x[i] * x[j] for i, j in product(range(len(x)), repeat=2)))  # (1.131)


def claimed_parts(W: Array) -> tuple[Array, Array]:
    return (W + W.T) / 2, (W - W.T) / 2


def claimed_count(D: int) -> int:
    return D * (D + 1) // 2


def independent_products(D: int) -> int:
    """The dimension of the space spanned by all D^2 functions x_i x_j."""
    values = [np.outer(x, x).ravel() for x in rng.normal(size=(3 * D * D, D))]
    return int(np.linalg.matrix_rank(values))


S, A = claimed_parts(W)
curvature = hessian(lambda x: term(W, x), points[0])
original, symmetric, anti = ([term(part, x) for x in points] for part in (W, S, A))
sizes = [1, 2, 3, 6, 9]

agree(r"$w^\mathrm{S}_{ij}$", S, curvature / 2, "finite differences")
agree(r"$w^\mathrm{A}_{ij}$", A, W - curvature / 2, "finite differences")
vanishes(r"$\sum w^\mathrm{A}_{ij}x_ix_j$", anti, "direct evaluation", scale=1.0)
agree("(1.132)", symmetric, original, "direct evaluation")
ranks = [independent_products(D) for D in sizes]
exactly("$D(D+1)/2$", [claimed_count(D) for D in sizes], ranks, "matrix rank")
