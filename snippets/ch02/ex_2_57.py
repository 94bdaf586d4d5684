"""Exercise 2.57: the multivariate Gaussian rebuilt from eta, u, h and g."""

import numpy as np
from scipy import stats

from labkit import agree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(257)
D = 3
mu, Sigma, X = rng.normal(size=D), random_covariance(D, rng), rng.normal(size=(5, D))


def claimed_eta() -> Array:
    Lambda = np.linalg.inv(Sigma)
    return np.concatenate([Lambda @ mu, (-Lambda / 2).ravel()])


def claimed_u(x: Array) -> Array:
    return np.concatenate([x, np.outer(x, x).ravel()])


def claimed_h() -> float:
    return float((2 * np.pi) ** (-D / 2))


def claimed_g(eta: Array) -> float:
    eta_1, H = eta[:D], eta[D:].reshape(D, D)
    return float(np.linalg.det(-2 * H) ** (1 / 2) * np.exp(eta_1 @ np.linalg.solve(H, eta_1) / 4))


eta = claimed_eta()
rebuilt = [claimed_h() * claimed_g(eta) * np.exp(eta @ claimed_u(x)) for x in X]  # (2.194)
reference = stats.multivariate_normal.pdf(X, mu, Sigma)
agree(r"$h\,g\exp(\boldsymbol{\eta}^\mathrm{T}\mathbf{u})$", rebuilt, reference, "SciPy")
