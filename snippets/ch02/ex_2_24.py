"""Exercise 2.24: the inverse of a partitioned matrix."""

import numpy as np
from numpy.linalg import inv

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(224)
whole = rng.normal(size=(5, 5))  # not symmetric, and cut into blocks of unequal size
A, B, C, D = whole[:2, :2], whole[:2, 2:], whole[2:, :2], whole[2:, 2:]


def claimed_inverse(A: Array, B: Array, C: Array, D: Array) -> Array:
    M = inv(A - B @ inv(D) @ C)  # (2.77)
    top = [M, -M @ B @ inv(D)]
    bottom = [-inv(D) @ C @ M, inv(D) + inv(D) @ C @ M @ B @ inv(D)]
    return np.block([top, bottom])  # (2.76)


agree("all four blocks", claimed_inverse(A, B, C, D), inv(whole), "elimination")
disagree(r"a slip: $\mathbf{A}^{-1}$ for $\mathbf{M}$", inv(A), inv(whole)[:2, :2], "elimination")
