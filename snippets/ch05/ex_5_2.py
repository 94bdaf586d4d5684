"""Exercise 5.2: the likelihood under isotropic noise is a function of the sum of squares."""

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree
from prml.arrays import Array
from prml.network import Network

rng, net = np.random.default_rng(52), Network(2, 4, 3)
N, K, beta = 7, 3, 2.7
X, T = rng.normal(size=(N, 2)), rng.normal(0.4, 1.3, (N, K))


def claimed_negative_log_likelihood(Y: Array) -> float:
    E = np.sum((Y - T) ** 2) / 2
    return float(beta * E - N * K / 2 * np.log(beta) + N * K / 2 * np.log(2 * np.pi))


def from_density(Y: Array) -> float:
    noise = np.eye(K) / beta
    return -float(sum(multivariate_normal(y, noise).logpdf(t) for y, t in zip(Y, T, strict=True)))


outputs = [net.forward(w, X)[0] for w in rng.normal(size=(5, net.W))]
claimed = [claimed_negative_log_likelihood(Y) for Y in outputs]
agree(r"$-\ln p$", claimed, [from_density(Y) for Y in outputs], "direct evaluation")
