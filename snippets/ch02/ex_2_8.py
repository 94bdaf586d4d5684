"""Exercise 2.8: total expectation and total variance, on a random joint distribution."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(28)
x = rng.normal(1.3, 2.0, 5)
joint = rng.dirichlet(np.full(15, 0.6)).reshape(5, 3)  # five values of x, three of y
p_x, p_y = joint.sum(axis=1), joint.sum(axis=0)
given_y = joint / p_y
means = x @ given_y
variances = (given_y * (x[:, None] - means) ** 2).sum(axis=0)


def E_y(values: Array) -> float:
    return float(p_y @ values)


def var_y(values: Array) -> float:
    return E_y((values - E_y(values)) ** 2)


def claimed_mean() -> float:
    return E_y(means)


def claimed_variance() -> float:
    return E_y(variances) + var_y(means)


variance = p_x @ (x - p_x @ x) ** 2
agree("mean", claimed_mean(), p_x @ x, "enumeration")
agree("variance", claimed_variance(), variance, "enumeration")
disagree("a slip: only the first term", E_y(variances), variance, "enumeration")
