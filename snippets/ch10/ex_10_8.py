"""Exercise 10.8: the factor for the precision when there are many points."""

import numpy as np
from scipy import stats

from labkit import agree
from prml.arrays import Array
from prml.mean_field import Factors, GaussianGamma, fit_gaussian

mu_0, lambda_0, a_0, b_0 = -0.7, 1.8, 2.3, 1.4
rng = np.random.default_rng(108)


def claimed_mean(x: Array) -> float:
    N = len(x)
    c_N = lambda_0 * N / (lambda_0 + N) * (x.mean() - mu_0) ** 2
    return float((2 * a_0 + N) / (2 * b_0 + N * x.var() + c_N))


def claimed_variance(x: Array) -> float:
    return claimed_mean(x) ** 2 / (a_0 + (len(x) + 1) / 2)


def claimed_limits(x: Array) -> list[float]:
    """The leading terms of the mean and of the variance."""
    return [float(1 / x.var()), float(2 / (len(x) * x.var() ** 2))]


def by_iteration(x: Array) -> list[float]:
    q = fit_gaussian(x, GaussianGamma(mu_0, lambda_0, a_0, b_0), Factors(0, 1, 1, 1), 12)[-1]
    return [float(moment) for moment in stats.gamma.stats(q.a_N, scale=1 / q.b_N)]


few, many = rng.normal(1.1, 1.6, 7), rng.normal(1.1, 1.6, 200_000)
route = "iterating the updates"
agree(r"$\E[\tau],\ N=7$", claimed_mean(few), by_iteration(few)[0], route)
agree(r"$\var[\tau],\ N=7$", claimed_variance(few), by_iteration(few)[1], route)
(limit, rate), (mean, variance) = claimed_limits(many), by_iteration(many)
agree(r"$1/\sigma^2_\ML,\ N=200000$", limit, mean, route, rtol=1e-4)
agree(r"$2/(N\sigma^4_\ML),\ N=200000$", rate, variance, route, rtol=1e-4)
