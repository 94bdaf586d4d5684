"""Exercise 9.26: updating the counts and means when one point's responsibilities change."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(26)
N, K, D = 7, 3, 2
X, gamma = rng.normal(0.7, 1.4, (N, D)), rng.dirichlet([0.8, 1.9, 1.2], N)


def batch(gamma: Array) -> tuple[Array, Array]:
    means = [np.average(X, axis=0, weights=column) for column in gamma.T]  # (9.17)
    return gamma.sum(axis=0), np.array(means)  # (9.18)


def claimed_update(N_k: Array, mu: Array, x: Array, old: Array, new: Array) -> tuple[Array, Array]:
    N_new = N_k + new - old  # (9.79)
    return N_new, mu + ((new - old) / N_new)[:, None] * (x - mu)  # (9.78)


N_k, mu = batch(gamma)
for m in rng.integers(N, size=40):
    new = rng.dirichlet([1.4, 0.6, 1.1])
    slip = mu + ((new - gamma[m]) / N_k)[:, None] * (X[m] - mu)
    N_k, mu = claimed_update(N_k, mu, X[m], gamma[m], new)
    gamma[m] = new

counts, means = batch(gamma)
agree(r"$N_k^\mathrm{new}$", N_k, counts, "direct evaluation")
agree(r"$\boldsymbol\mu_k^\mathrm{new}$", mu, means, "direct evaluation")
disagree("a slip: dividing by the old count", slip, means, "direct evaluation")
