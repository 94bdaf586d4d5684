"""Exercise 3.24: the evidence of the Gaussian-gamma model, by Bayes' theorem."""

import numpy as np
from scipy import stats
from scipy.special import gamma

from labkit import agree, agree_sampled, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(324)
N, M, a_0, b_0 = 5, 3, 3.4, 2.7
Phi, t = rng.normal(0.2, 0.6, (N, M)), rng.normal(0.3, 1.0, N)
m_0, S_0 = np.array([0.6, -0.4, 0.2]), random_covariance(M, rng) / 3

P_0 = np.linalg.inv(S_0)
S_N = np.linalg.inv(P_0 + Phi.T @ Phi)
m_N = S_N @ (P_0 @ m_0 + Phi.T @ t)
a_N = a_0 + N / 2
b_N = b_0 + (t @ t + m_0 @ P_0 @ m_0 - m_N @ np.linalg.solve(S_N, m_N)) / 2


def claimed_evidence() -> float:
    volumes = (np.linalg.det(S_N) / np.linalg.det(S_0)) ** (1 / 2)
    noise = b_0**a_0 / b_N**a_N * gamma(a_N) / gamma(a_0)
    return float(noise * volumes / (2 * np.pi) ** (N / 2))


def gaussian_gamma(w: Array, beta: float, m: Array, S: Array, a: float, b: float) -> float:
    given_beta = stats.multivariate_normal(m, S / beta).pdf(w)
    return float(given_beta * stats.gamma.pdf(beta, a, scale=1 / b))


def ratio(w: Array, beta: float, shape: float = a_N) -> float:
    likelihood = float(stats.norm.pdf(t, Phi @ w, beta**-0.5).prod())  # (3.10)
    prior = gaussian_gamma(w, beta, m_0, S_0, a_0, b_0)  # (3.112)
    return likelihood * prior / gaussian_gamma(w, beta, m_N, S_N, shape, b_N)  # (3.119)


ratios = [ratio(rng.normal(size=M), beta) for beta in (0.05, 1.3, 9.0)]
agree("the ratio at three points", [claimed_evidence()] * 3, ratios, "direct evaluation")

draws = 200_000
sigma = rng.gamma(a_0, 1 / b_0, (draws, 1)) ** -0.5
w = m_0 + sigma * rng.multivariate_normal(np.zeros(M), S_0, draws)
agree_sampled(r"$p(\st)$", claimed_evidence(), stats.norm.pdf(t, w @ Phi.T, sigma).prod(axis=1))

low, high = (ratio(m_N, beta, a_N + M / 2) for beta in (0.5, 2.0))
disagree(r"with a wrong $a_N$, at $\beta=0.5$ and $2$", low, high, "direct evaluation")
