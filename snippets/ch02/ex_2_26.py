"""Exercise 2.26: the Woodbury identity."""

import numpy as np
from numpy.linalg import inv

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(226)
N, K = 5, 3
A, B, C, D = (rng.normal(size=shape) for shape in [(N, N), (N, K), (K, K), (K, N)])


def claimed_inverse(A: Array, B: Array, C: Array, D: Array) -> Array:
    G = inv(C) + D @ inv(A) @ B
    return np.asarray(inv(A) - inv(A) @ B @ inv(G) @ D @ inv(A))  # (2.289)


what = r"$(\mathbf{A}+\mathbf{BCD})^{-1}$"
agree(what, claimed_inverse(A, B, C, D), inv(A + B @ C @ D), "elimination")
