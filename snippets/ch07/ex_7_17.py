"""Exercise 7.17: Q and S without an N by N inverse."""

import numpy as np

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(717)
N, M = 7, 3
Phi = rng.normal(0.3, 0.8, (N, M))
t = Phi @ np.linspace(1.2, 2.6, M) + 0.7 * rng.normal(size=N)
alpha, beta = rng.uniform(0.3, 2.5, M), 1.7
candidates = np.vstack([Phi.T, rng.normal(size=N)])  # the last is not in the model


def claimed_factors(phi: Array) -> tuple[float, float]:
    Sigma = np.linalg.inv(np.diag(alpha) + beta * Phi.T @ Phi)  # (7.83)
    Q = beta * phi @ t - beta**2 * phi @ Phi @ Sigma @ Phi.T @ t  # (7.106)
    S = beta * phi @ phi - beta**2 * phi @ Phi @ Sigma @ Phi.T @ phi  # (7.107)
    return float(Q), float(S)


Q, S = np.transpose([claimed_factors(phi) for phi in candidates])
rows = candidates @ np.linalg.inv(np.eye(N) / beta + Phi / alpha @ Phi.T)  # (7.86)
agree("$Q_i$", Q, rows @ t, "inverting the full matrix")
agree("$S_i$", S, np.sum(rows * candidates, axis=1), "inverting the full matrix")
