"""Exercise 2.11: the expected logarithm of a Dirichlet component."""

import numpy as np
from scipy.special import digamma

from labkit import agree_sampled, disagree
from prml.arrays import Array

alpha = np.array([0.4, 2.3, 5.1, 1.6])


def claimed_expected_log(alpha: Array) -> Array:
    return np.asarray(digamma(alpha) - digamma(alpha.sum()))


log_mu = np.log(np.random.default_rng(211).dirichlet(alpha, 400_000))
agree_sampled(r"$\mathbb{E}[\ln\mu_j]$", claimed_expected_log(alpha), log_mu)
log_mean = np.log(alpha / alpha.sum())
disagree(r"a slip: $\ln\mathbb{E}[\mu_j]$", log_mean, log_mu.mean(axis=0), "sampling")
