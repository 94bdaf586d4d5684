"""Exercise 9.27: updating the covariances and mixing coefficients for one changed point."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(27)
N, K, D = 8, 3, 2
X = rng.normal(size=(N, D)) @ [[1.3, 0.8], [0, 0.9]] + 0.6
old = rng.dirichlet([0.8, 1.9, 1.2], N)
m, new = 4, old.copy()
new[m] = [0.85, 0.04, 0.11]


def batch(gamma: Array) -> tuple[Array, Array, Array]:
    mu = [np.average(X, axis=0, weights=column) for column in gamma.T]  # (9.17)
    Sigma = [np.cov(X.T, aweights=column, ddof=0) for column in gamma.T]  # (9.19)
    return gamma.mean(axis=0), np.array(mu), np.array(Sigma)  # (9.22)


pi, mu, Sigma = batch(old)
delta, d = new[m] - old[m], X[m] - mu
eta = delta / (N * pi + delta)


def claimed_coefficients() -> Array:
    return np.asarray(pi + delta / N)


def claimed_covariance(k: int) -> Array:
    return np.asarray((1 - eta[k]) * (Sigma[k] + eta[k] * np.outer(d[k], d[k])))


def claimed_correction(k: int) -> Array:
    return np.asarray(eta[k] * ((1 - eta[k]) * np.outer(d[k], d[k]) - Sigma[k]))


pi_new, _, Sigma_new = batch(new)
slip = [(1 - eta[k]) * Sigma[k] + eta[k] * np.outer(d[k], d[k]) for k in range(K)]

what, route = r"$\boldsymbol\Sigma_k^\mathrm{new}$", "direct evaluation"
agree(r"$\pi_k^\mathrm{new}$", claimed_coefficients(), pi_new, route)
agree(what, [claimed_covariance(k) for k in range(K)], Sigma_new, route)
agree("new minus old", [claimed_correction(k) for k in range(K)], Sigma_new - Sigma, route)
disagree("a slip: forgetting that the mean moves", slip, Sigma_new, route)
