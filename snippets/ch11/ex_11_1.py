"""Exercise 11.1: the mean and variance of the Monte Carlo estimator."""

from itertools import product

import numpy as np

from labkit import agree, disagree

p, f, L = np.array([0.15, 0.6, 0.25]), np.array([-1.3, 0.4, 3.7]), 5


def claimed_mean() -> float:
    return float(p @ f)


def claimed_variance() -> float:
    return float(p @ (f - p @ f) ** 2 / L)


# Every possible sample of size L, with its probability and the estimate (11.2) that it gives.
samples = np.array(list(product(range(len(p)), repeat=L)))
chance, f_hat = p[samples].prod(axis=1), f[samples].mean(axis=1)
mean = chance @ f_hat
agree(r"$\mathbb{E}[\widehat f]$", claimed_mean(), mean, "enumeration")
variance = chance @ (f_hat - mean) ** 2
agree(r"$\mathrm{var}[\widehat f]$", claimed_variance(), variance, "enumeration")

# Now each sample repeats the last with probability 0.7, and is otherwise drawn afresh from p.
step = 0.7 * np.eye(len(p)) + 0.3 * p
chance = p[samples[:, 0]] * step[samples[:, :-1], samples[:, 1:]].prod(axis=1)
agree("dependent samples: mean", claimed_mean(), chance @ f_hat, "enumeration")
variance = chance @ (f_hat - mean) ** 2
disagree("dependent samples: variance", claimed_variance(), variance, "enumeration")
