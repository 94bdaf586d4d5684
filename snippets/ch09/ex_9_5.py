"""Exercise 9.5: given the parameters, the labels are independent in the posterior."""

from itertools import product

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree, disagree, random_covariance
from prml.arrays import Array
from prml.mixture_density import responsibilities

rng = np.random.default_rng(5)
N, K, D = 4, 3, 2
X, pi = rng.normal(size=(N, D)), np.array([0.5, 0.2, 0.3])
mu, other_mu = rng.normal(size=(2, K, D))
Sigma = np.array([random_covariance(D, rng) for _ in range(K)])
Z = np.array(list(product(range(K), repeat=N)))


def joint(mu: Array) -> Array:
    """p(X, Z) for each of the 81 labellings: one factor for every node of the graph."""
    densities = np.array([multivariate_normal(mu[k], Sigma[k]).pdf(X) for k in range(K)])
    return np.asarray(pi[Z].prod(axis=1) * densities[Z, range(N)].prod(axis=1))


def claimed_posterior() -> Array:
    one_at_a_time = np.vstack([responsibilities([x], pi, mu, Sigma) for x in X])
    return np.asarray(one_at_a_time[range(N), Z].prod(axis=1))  # (9.80)


agree(
    r"$p(\mathbf{Z}|\mathbf{X})$", claimed_posterior(), joint(mu) / joint(mu).sum(), "enumeration"
)

averaged = joint(mu) + joint(other_mu)
averaged /= averaged.sum()
marginals = np.array([np.bincount(Z[:, n], averaged) for n in range(N)])
disagree(
    "a product, with the means unknown",
    marginals[range(N), Z].prod(axis=1),
    averaged,
    "enumeration",
)
