"""Exercise 1.10: the mean and variance of a sum."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

x, z = np.array([-1.0, 2.0, 4.0]), np.array([0.0, 1.0, 3.0, 7.0])
dependent = np.array([[20, 6, 3, 1], [4, 14, 9, 3], [1, 4, 12, 23]]) / 100
p_x, p_z = dependent.sum(axis=1), dependent.sum(axis=0)
independent = np.outer(p_x, p_z)  # the same marginals


def moments(values: Array, p: Array) -> tuple[float, float]:
    mean = float(np.sum(p * values))
    return mean, float(np.sum(p * (values - mean) ** 2))


(mean_x, var_x), (mean_z, var_z) = moments(x, p_x), moments(z, p_z)


def claimed_mean() -> float:
    return mean_x + mean_z  # (1.128)


def claimed_variance() -> float:
    return var_x + var_z  # (1.129)


def claimed_general_variance(cov: float) -> float:
    return var_x + var_z + 2 * cov


mean, variance = moments(np.add.outer(x, z), independent)
agree("mean, independent", claimed_mean(), mean, "enumeration")
agree("variance, independent", claimed_variance(), variance, "enumeration")

mean, variance = moments(np.add.outer(x, z), dependent)
cov = float((x - mean_x) @ dependent @ (z - mean_z))
agree("mean, dependent", claimed_mean(), mean, "enumeration")
agree("variance, dependent", claimed_general_variance(cov), variance, "enumeration")
disagree("a slip: leaving out the covariance", claimed_variance(), variance, "enumeration")
