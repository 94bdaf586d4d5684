"""Exercise 7.15: the part of the evidence that depends on one precision."""

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(715)
N, M = 7, 3
Phi = rng.normal(0.3, 0.8, (N, M))
t = Phi @ np.linspace(1.2, 2.6, M) + 0.7 * rng.normal(size=N)
alpha, beta = rng.uniform(0.3, 2.5, M), 1.7


def covariance(alpha: Array) -> Array:
    return np.asarray(np.eye(N) / beta + Phi / alpha @ Phi.T)  # (7.86)


def without(i: int) -> Array:
    return covariance(np.where(np.arange(M) == i, np.inf, alpha))


def claimed_lambda(i: int) -> float:
    s = Phi[:, i] @ np.linalg.solve(without(i), Phi[:, i])  # (7.98)
    q = Phi[:, i] @ np.linalg.solve(without(i), t)  # (7.99)
    return float(np.log(alpha[i]) - np.log(alpha[i] + s) + q**2 / (alpha[i] + s)) / 2


L = multivariate_normal(cov=covariance(alpha)).logpdf(t)
gains = [L - multivariate_normal(cov=without(i)).logpdf(t) for i in range(M)]
agree(r"$\lambda(\alpha_i)$", [claimed_lambda(i) for i in range(M)], gains, "SciPy")
