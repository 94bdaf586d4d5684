"""Exercise 5.37: the mean and the spread of a mixture of isotropic Gaussians."""

import numpy as np

from labkit import agree_sampled, disagree
from prml.arrays import Array

rng = np.random.default_rng(37)
K, L, draws = 4, 3, 400_000
pi, sigma = np.array([0.15, 0.4, 0.2, 0.25]), np.array([0.6, 1.4, 0.8, 1.7])
mu = rng.normal(3, 1.2, (K, L))


def claimed_mean() -> Array:
    return np.asarray(pi @ mu)


def claimed_spread(L: int) -> float:
    return float(pi @ (L * sigma**2 + ((mu - pi @ mu) ** 2).sum(axis=1)))


k = rng.choice(K, draws, p=pi)
t = rng.normal(mu[k], sigma[k, None])
squares = ((t - t.mean(axis=0)) ** 2).sum(axis=1)
agree_sampled("mean", claimed_mean(), t)
agree_sampled("$s^2$", claimed_spread(L), squares)
disagree("as printed, without $L$", claimed_spread(1), squares.mean(), "sampling")
