"""Exercise 3.23: the evidence of the Gaussian-gamma model, by integration."""

import numpy as np
from scipy import stats
from scipy.special import gamma

from labkit import agree, random_covariance
from prml.arrays import Array
from prml.gaussian import normal
from prml.student import log_multivariate_student

rng = np.random.default_rng(323)
N, M, a_0, b_0 = 7, 2, 2.6, 1.9
Phi, t = rng.normal(0.3, 1.1, (N, M)), rng.normal(0.6, 1.2, N)
m_0, S_0 = np.array([0.7, -0.4]), random_covariance(M, rng)

P_0 = np.linalg.inv(S_0)
S_N = np.linalg.inv(P_0 + Phi.T @ Phi)
m_N = S_N @ (P_0 @ m_0 + Phi.T @ t)
a_N = a_0 + N / 2
b_N = b_0 + (t @ t + m_0 @ P_0 @ m_0 - m_N @ np.linalg.solve(S_N, m_N)) / 2


def claimed_given_beta(beta: Array) -> Array:
    volumes = (np.linalg.det(S_N) / np.linalg.det(S_0)) ** (1 / 2)
    return np.asarray((beta / (2 * np.pi)) ** (N / 2) * volumes * np.exp(-beta * (b_N - b_0)))


def claimed_evidence() -> float:
    volumes = (np.linalg.det(S_N) / np.linalg.det(S_0)) ** (1 / 2)
    noise = b_0**a_0 / b_N**a_N * gamma(a_N) / gamma(a_0)
    return float(noise * volumes / (2 * np.pi) ** (N / 2))


def claimed_student() -> tuple[Array, Array, float]:
    return Phi @ m_0, a_0 / b_0 * np.linalg.inv(np.eye(N) + Phi @ S_0 @ Phi.T), 2 * a_0


# One row for each w and one column for each beta, which is evenly spaced in its logarithm.
side, beta = np.linspace(-6, 6, 121), np.exp(np.arange(-5, 2.6, 0.2))
w = np.stack(np.meshgrid(side, side), axis=-1).reshape(-1, M)
joint = np.column_stack([stats.multivariate_normal(m_0, S_0 / each).pdf(w) for each in beta])
for phi_n, t_n in zip(Phi, t, strict=True):
    joint *= normal(t_n, (w @ phi_n)[:, None], 1 / beta)  # (3.10)
given_beta = joint.sum(axis=0) * 0.1**M
evidence = given_beta @ (stats.gamma.pdf(beta, a_0, scale=1 / b_0) * 0.2 * beta)

bulk = (beta > 0.3) & (beta < 3)
agree(r"$p(\st|\beta)$", claimed_given_beta(beta[bulk]), given_beta[bulk], "quadrature")
agree(r"$p(\st)$", claimed_evidence(), evidence, "quadrature")

student = np.exp(log_multivariate_student([t], *claimed_student())[0])
agree(r"$\St(\st|\vmu,\mLambda,\nu)$", student, evidence, "quadrature")
