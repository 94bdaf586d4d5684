"""Exercise 2.36: the variance, one point at a time."""

import numpy as np
from scipy.stats import norm

from labkit import agree, derivative, disagree
from prml.arrays import Array

mu = 0.7
x = np.random.default_rng(236).normal(mu, 1.9, 9)
batch = np.array([np.mean((x[:N] - mu) ** 2) for N in range(1, len(x) + 1)])  # (2.292)

# One entry for each of the steps N = 2, ..., 9.
N, x_N, old, new = np.arange(2, len(x) + 1), x[1:], batch[:-1], batch[1:]


def claimed_update() -> Array:
    return np.asarray(old + ((x_N - mu) ** 2 - old) / N)


def claimed_derivative() -> Array:
    return np.asarray(((x_N - mu) ** 2 - old) / (2 * old**2))


def claimed_step() -> Array:
    return np.asarray(2 * old**2 / N)  # a_{N-1}


slope = derivative(lambda v: norm.logpdf(x_N, mu, np.sqrt(v)), old)
needed = (new - old) / slope  # (2.135), solved for the step

agree("$v_N$", claimed_update(), new, "direct evaluation")
agree(r"$\partial\ln p/\partial v$", claimed_derivative(), slope, "finite differences")
agree("$a_{N-1}$", claimed_step(), needed, "finite differences")
disagree("a slip: the index is off by one", 2 * old**2 / (N - 1), needed, "finite differences")
