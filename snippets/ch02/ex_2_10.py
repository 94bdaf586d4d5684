"""Exercise 2.10: the mean, variance and covariance of the Dirichlet distribution."""

from itertools import combinations

import numpy as np

from labkit import agree, disagree

alpha = [1.9, 4.3, 2.6]
alpha_0 = sum(alpha)


def claimed_mean(j: int) -> float:
    return alpha[j] / alpha_0


def claimed_variance(j: int) -> float:
    return alpha[j] * (alpha_0 - alpha[j]) / (alpha_0**2 * (alpha_0 + 1))


def claimed_covariance(j: int, l: int) -> float:
    return -alpha[j] * alpha[l] / (alpha_0**2 * (alpha_0 + 1))


# Gauss-Legendre points on the triangle: mu_1 runs over (0, 1), and mu_2 over (0, 1 - mu_1).
nodes, weights = np.polynomial.legendre.leggauss(200)
u, v = np.meshgrid((nodes + 1) / 2, (nodes + 1) / 2)
mu = np.column_stack([u.ravel(), ((1 - u) * v).ravel(), ((1 - u) * (1 - v)).ravel()])
mass = (np.outer(weights, weights) * (1 - u)).ravel() * (mu ** np.subtract(alpha, 1)).prod(axis=1)
mean, cov = np.average(mu, axis=0, weights=mass), np.cov(mu.T, aweights=mass, ddof=0)

pairs = list(combinations(range(3), 2))
between = [cov[j, l] for j, l in pairs]
agree("mean", [claimed_mean(j) for j in range(3)], mean, "quadrature")
agree("variance", [claimed_variance(j) for j in range(3)], np.diag(cov), "quadrature")
agree("covariance", [claimed_covariance(j, l) for j, l in pairs], between, "quadrature")
disagree(
    "a slip: the covariance formula at $j=l$", claimed_covariance(0, 0), cov[0, 0], "quadrature"
)
