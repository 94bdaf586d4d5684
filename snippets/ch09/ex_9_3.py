"""Exercise 9.3: summing over the latent variable gives the mixture."""

from itertools import product

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree, disagree, random_covariance
from prml.arrays import Array
from prml.gaussian import log_gaussian

rng = np.random.default_rng(3)
K, D = 4, 3
pi, mu = rng.dirichlet(np.full(K, 3.0)), rng.normal(size=(K, D))
Sigma = [random_covariance(D, rng) for _ in range(K)]
X = rng.normal(size=(5, D))


def claimed_marginal() -> Array:
    return np.asarray(sum(pi[k] * np.exp(log_gaussian(X, mu[k], Sigma[k])) for k in range(K)))


def joint(z: tuple[int, ...]) -> Array:
    densities = np.column_stack([multivariate_normal(mu[k], Sigma[k]).pdf(X) for k in range(K)])
    return np.asarray(np.prod(pi**z) * np.prod(densities**z, axis=1))  # (9.10) times (9.11)


binary = list(product([0, 1], repeat=K))
marginal = np.sum([joint(z) for z in binary if sum(z) == 1], axis=0)
agree(r"$p(\mathbf{x})$", claimed_marginal(), marginal, "enumeration")
everything = np.sum([joint(z) for z in binary], axis=0)
disagree("a slip: summing over all binary vectors", everything, marginal, "enumeration")
