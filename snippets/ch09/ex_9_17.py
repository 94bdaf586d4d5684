"""Exercise 9.17: the log likelihood of a Bernoulli mixture has a ceiling."""

import numpy as np

from labkit import agree, at_most
from prml.arrays import Array
from prml.bernoulli_mixture import Mixture, em, log_mixture, random_start

rng = np.random.default_rng(17)
D = 4
patterns = np.array([[1.0, 0, 1, 1], [0, 0, 1, 0], [1, 1, 0, 0], [0, 1, 1, 1], [1, 0, 0, 1]])
X = np.repeat(patterns, [4, 1, 3, 2, 7], axis=0)


def claimed_bound() -> float:
    return 0.0


def claimed_ceiling(X: Array) -> float:
    counts = np.unique(X, axis=0, return_counts=True)[1]
    return float(np.sum(counts * np.log(counts / len(X))))


def best_fit(X: Array, K: int) -> float:
    return max(float(em(X, random_start(K, D, rng)).objective[-1]) for _ in range(3))


# Most of these means lie close to 0 or 1, where a singularity would have to be.
tries = [Mixture(rng.dirichlet(np.ones(6)), rng.beta(0.3, 0.3, (6, D))) for _ in range(300)]
values = [log_mixture(X, theta).sum() for theta in tries]

at_most("log likelihood and zero", values, claimed_bound(), "random parameters")
agree("likelihood of identical points", np.exp(claimed_bound()), np.exp(best_fit(X[:4], 2)), "EM")
at_most("two components fall short", best_fit(X, 2), claimed_ceiling(X), "EM")
agree("twelve components reach the ceiling", claimed_ceiling(X), best_fit(X, 12), "EM")
