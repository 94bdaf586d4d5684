"""Exercise 1.13: estimating the variance when the mean is known."""

import numpy as np

from labkit import agree, agree_sampled
from prml.arrays import Array

rng = np.random.default_rng(113)
N, mu, sigma2 = 3, -1.3, 2.6


def estimate(X: Array) -> Array:
    """The mean squared deviation from the true mean, for the data set in each row."""
    return np.asarray(np.mean((X - mu) ** 2, axis=1))


def claimed_expectation() -> float:
    return sigma2


def claimed_excess_over_ml(mu_ml: Array) -> Array:
    return (mu_ml - mu) ** 2


X = rng.normal(mu, np.sqrt(sigma2), (200_000, N))
agree_sampled("$N=3$", claimed_expectation(), estimate(X))
agree_sampled("$N=1$", claimed_expectation(), estimate(X[:, :1]))

few = X[:3]
name = r"$\widehat\sigma^2-\sigma^2_\mathrm{ML}$"
excess = estimate(few) - few.var(axis=1)
agree(name, claimed_excess_over_ml(few.mean(axis=1)), excess, "direct evaluation")
