"""Exercise 4.17: the derivatives of the softmax."""

import numpy as np

from labkit import agree, disagree, gradient, vanishes
from prml.arrays import Array

a = np.array([0.8, -1.3, 1.7, 0.2])
K = len(a)


def softmax(a: Array) -> Array:
    return np.asarray(np.exp(a) / np.exp(a).sum())  # (4.104)


def claimed_derivative(y: Array, k: int, j: int) -> float:
    return float(y[k] * ((k == j) - y[j]))  # (4.106)


y, slopes = softmax(a), gradient(softmax, a)
J = np.array([[claimed_derivative(y, k, j) for j in range(K)] for k in range(K)])

agree(r"$\partial y_k/\partial a_j$", J, slopes, "finite differences")
vanishes(r"$\sum_k\partial y_k/\partial a_j$", slopes.sum(axis=0), "finite differences", scale=0.1)
vanishes(r"$\sum_j\partial y_k/\partial a_j$", slopes.sum(axis=1), "finite differences", scale=0.1)
disagree(r"a slip: zero for $j\ne k$", np.diag(y * (1 - y)), slopes, "finite differences")
