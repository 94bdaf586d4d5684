"""Exercise 5.7: the error signal of softmax outputs."""

import numpy as np
from scipy.special import softmax

from labkit import agree, disagree, gradient
from prml.arrays import Array

A, T = np.random.default_rng(57).normal(0.3, 1.2, (3, 4)), np.eye(4)[[2, 0, 3]]


def error(a: Array) -> float:
    powers = np.exp(a.reshape(A.shape))
    return float(-np.sum(T * np.log(powers / powers.sum(axis=1, keepdims=True))))  # (5.24)


def claimed_slope(Y: Array) -> Array:
    return Y - T


Y, slope = softmax(A, axis=1), gradient(error, A.ravel()).reshape(A.shape)
agree(r"$\partial E/\partial a_k$", claimed_slope(Y), slope, "finite differences")
disagree("a slip: keeping only one output", -T * (1 - Y), slope, "finite differences")
