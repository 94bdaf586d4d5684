"""Exercise 7.10: the evidence, by completing the square."""

import numpy as np
from scipy.stats import norm

from labkit import agree

rng = np.random.default_rng(710)
N, M = 7, 2
Phi = rng.normal(0.3, 0.8, (N, M))
t = Phi @ np.linspace(1.2, 2.6, M) + 0.7 * rng.normal(size=N)
alpha, beta = rng.uniform(0.3, 2.5, M), 1.7


def claimed_weight_space() -> float:
    Sigma = np.linalg.inv(np.diag(alpha) + beta * Phi.T @ Phi)  # (7.83)
    m = beta * Sigma @ Phi.T @ t  # (7.82)
    E = (beta * t @ t - m @ np.linalg.solve(Sigma, m)) / 2
    logs = N * np.log(beta / (2 * np.pi)) + np.log(alpha).sum() + np.linalg.slogdet(Sigma)[1]
    return float(logs / 2 - E)


def claimed_data_space() -> float:
    C = np.eye(N) / beta + Phi / alpha @ Phi.T  # (7.86)
    return -float(N * np.log(2 * np.pi) + np.linalg.slogdet(C)[1] + t @ np.linalg.solve(C, t)) / 2


# Prior times likelihood, on a grid over the two weights.
axis, step = np.linspace(-9, 9, 301, retstep=True)
W = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, M)
likelihood = norm.pdf(t, W @ Phi.T, beta**-0.5).prod(axis=1)  # (7.79)
mass = likelihood * norm.pdf(W, 0, alpha**-0.5).prod(axis=1) * step**2  # (7.80)
agree("after integrating", claimed_weight_space(), np.log(mass.sum()), "quadrature")
agree("final form", claimed_data_space(), np.log(mass.sum()), "quadrature")
