"""Exercise 10.12: the best factor for the labels, against a list of every labelling."""

from itertools import product

import numpy as np
from scipy import stats
from scipy.special import logsumexp, softmax

from labkit import agree, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(1012)
N, K, D, S = 5, 4, 3, 6
X = rng.normal(0.3, 0.8, (N, D))
alpha_0, beta_0, m_0, W_0, nu_0 = 1.6, 0.7, rng.normal(size=D), random_covariance(D, rng), 4.4
labellings = np.eye(K)[list(product(range(K), repeat=N))]  # (K^N, N, K)

# The result holds for any factor over the parameters. Ours has S settings, of unequal weight.
weight, pi = rng.dirichlet(np.full(S, 3.0)), rng.dirichlet(np.full(K, 2.0), S)
mu = rng.normal(0.2, 0.7, (S, K, D))
Lambda = np.array([[random_covariance(D, rng) for _ in range(K)] for _ in range(S)])


def log_complete(s: int) -> Array:
    """ln p(X, Z | parameters) for every Z, as the products (10.37) and (10.38)."""
    pairs = zip(mu[s], np.linalg.inv(Lambda[s]), strict=True)
    normal = np.column_stack([stats.multivariate_normal.pdf(X, *pair) for pair in pairs])
    return np.asarray(np.log((pi[s] ** labellings * normal**labellings).prod(axis=(1, 2))))


def log_prior(s: int) -> float:
    total = stats.dirichlet.logpdf(pi[s], np.full(K, alpha_0))
    for mean, precision in zip(mu[s], Lambda[s], strict=True):
        total += stats.multivariate_normal.logpdf(mean, m_0, np.linalg.inv(beta_0 * precision))
        total += stats.wishart.logpdf(precision, nu_0, W_0)
    return float(total)


offsets = X[None, :, None] - mu[:, None]
E_log_pi, E_log_det = weight @ np.log(pi), weight @ np.linalg.slogdet(Lambda)[1]
E_quadratic = np.einsum("s,snki,skij,snkj->nk", weight, offsets, Lambda, offsets)


def claimed_log_rho() -> Array:
    return np.asarray(E_log_pi + E_log_det / 2 - D / 2 * np.log(2 * np.pi) - E_quadratic / 2)


def claimed_r() -> Array:
    rho = np.exp(claimed_log_rho())
    return np.asarray(rho / rho.sum(axis=1, keepdims=True))


def claimed_q() -> Array:
    return np.asarray((claimed_r() ** labellings).prod(axis=(1, 2)))


complete = np.array([log_complete(s) for s in range(S)])
joint = complete + np.array([log_prior(s) for s in range(S)])[:, None]
best = softmax(weight @ joint)  # (10.9), normalised over all the labellings at once
marginals = np.tensordot(best, labellings, 1)

linear = (labellings * claimed_log_rho()).sum(axis=(1, 2))
agree(r"$\sum_{n,k}z_{nk}\ln\rho_{nk}$", linear, weight @ complete, "enumeration")
agree(r"$q^\star(\mZ)$", claimed_q(), best, "enumeration")
agree(r"$\E[z_{nk}]$", claimed_r(), marginals, "enumeration")

too_early = np.tensordot(softmax(logsumexp(complete, b=weight[:, None], axis=0)), labellings, 1)
disagree("a slip: averaging before the logarithm", too_early, marginals, "enumeration")
