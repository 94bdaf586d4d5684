"""Exercise 3.13: the predictive distribution when the noise precision is unknown."""

import numpy as np
from scipy.stats import gamma, multivariate_normal

from labkit import agree, disagree, random_covariance
from prml.arrays import Array
from prml.gaussian import normal
from prml.student import log_student

rng = np.random.default_rng(313)
M, a_N, b_N = 2, 3.8, 2.6
m_N, S_N = np.array([0.9, -0.4]), random_covariance(M, rng) / 5
phi = np.array([0.7, -1.6])
targets = np.array([-2.9, 0.2, 1.4, 6.5])


def claimed_parameters() -> tuple[float, float, float]:
    mu = m_N @ phi
    lam = a_N / b_N / (1 + phi @ S_N @ phi)
    nu = 2 * a_N
    return float(mu), float(lam), nu


def claimed_variance() -> float:
    return float(b_N / (a_N - 1) * (1 + phi @ S_N @ phi))


# One row for each beta, evenly spaced in its logarithm. The grid of w widens as beta falls.
side, beta = np.arange(-6, 6.1, 0.2), np.exp(np.arange(-8, 3, 0.2))[:, None]
offsets = np.stack(np.meshgrid(side, side), axis=-1).reshape(-1, M)
w = m_N + offsets / np.sqrt(beta[..., None])
given_beta = [multivariate_normal(m_N, S_N / b).pdf(v) for v, b in zip(w, beta.flat, strict=True)]
volume = (0.2 / np.sqrt(beta)) ** M * 0.2 * beta
mass: Array = np.array(given_beta) * gamma.pdf(beta, a_N, scale=1 / b_N) * volume  # (3.113)

y = w @ phi
density = [np.sum(mass * normal(t, y, 1 / beta)) for t in targets]
variance = np.sum(mass * (y**2 + 1 / beta)) - np.sum(mass * y) ** 2

mu, lam, nu = claimed_parameters()
agree(r"$p(t|\mathbf{x},\st)$", np.exp(log_student(targets, mu, lam, nu)), density, "quadrature")
agree("variance", claimed_variance(), variance, "quadrature")
disagree(r"a slip: variance $1/\lambda$", 1 / lam, variance, "quadrature")
