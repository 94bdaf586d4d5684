"""Exercise 9.23: EM and the direct updates of the RVM share their fixed points."""

import numpy as np
from scipy.optimize import minimize
from scipy.stats import multivariate_normal

from labkit import agree, disagree, gradient
from prml.arrays import Array

rng = np.random.default_rng(23)
N, M = 9, 3
Phi = rng.normal(0.4, 0.9, (N, M))
t = Phi @ [1.6, -0.9, 2.4] + rng.normal(0, 0.7, N)  # every weight matters, so none is pruned
start = np.array([3.1, 7.4, 1.8, 0.6])  # theta = (alpha_1, ..., alpha_M, beta)


def summary(theta: Array) -> tuple[Array, Array, Array, float]:
    """m_i, Sigma_ii, gamma_i and the squared residual R."""
    Sigma = np.linalg.inv(np.diag(theta[:M]) + theta[M] * Phi.T @ Phi)
    m = theta[M] * Sigma @ Phi.T @ t
    return m, np.diag(Sigma), 1 - theta[:M] * np.diag(Sigma), float(np.sum((t - Phi @ m) ** 2))


def direct(theta: Array) -> Array:
    m, _, gamma, R = summary(theta)
    return np.append(gamma / m**2, (N - gamma.sum()) / R)  # (7.87), (7.88)


def em(theta: Array) -> Array:
    m, variance, gamma, R = summary(theta)
    return np.append(1 / (m**2 + variance), N / (R + gamma.sum() / theta[M]))  # (9.67), (9.68)


def log_evidence(u: Array) -> float:
    """As a function of u = ln theta."""
    C = np.eye(N) / np.exp(u[M]) + Phi / np.exp(u[:M]) @ Phi.T
    return float(multivariate_normal.logpdf(t, cov=C))


def claimed_slopes(theta: Array) -> Array:
    m, _, gamma, R = summary(theta)
    return np.append(gamma - theta[:M] * m**2, N - gamma.sum() - theta[M] * R) / 2


def claimed_blend(theta: Array) -> Array:
    gamma = summary(theta)[2]
    share = np.append(gamma, 1 - gamma.sum() / N)
    return np.asarray(share / direct(theta) + (1 - share) / theta)


def loss(u: Array) -> float:
    return -log_evidence(u)


peak = np.exp(minimize(loss, np.zeros(M + 1), jac="3-point", tol=1e-8).x)
for what, update in ("limit of the direct updates", direct), ("limit of EM", em):
    theta = start
    for _ in range(200):
        theta = update(theta)
    agree(what, theta, peak, "numerical optimisation", rtol=1e-5)

slopes = gradient(log_evidence, np.log(start))
agree("slopes of the log evidence", claimed_slopes(start), slopes, "finite differences")
agree("EM as a weighted average", claimed_blend(start), 1 / em(start), "direct evaluation")
disagree("one direct step and one EM step", direct(start), em(start), "direct evaluation")
