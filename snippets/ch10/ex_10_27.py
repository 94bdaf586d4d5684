"""Exercise 10.27: the five terms of the lower bound for variational linear regression."""

from itertools import product

import numpy as np
from scipy import stats
from scipy.special import digamma, gammaln

from labkit import agree, at_most, disagree, integral, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(27)
N, M, beta, a0, b0 = 5, 3, 1.9, 1.7, 0.6
Phi, t = rng.normal(0.3, 1.1, (N, M)), rng.normal(0.8, 1.7, N)
# Any q will do: the formulas do not assume that the factors are optimal.
m, S, aN, bN = rng.normal(size=M), random_covariance(M, rng) / 5, 4.6, 2.7


def claimed_terms() -> list[float]:
    """(10.108) to (10.112)."""
    ln_2pi, ln_alpha = np.log(2 * np.pi), digamma(aN) - np.log(bN)
    trace = np.trace(Phi.T @ Phi @ (np.outer(m, m) + S))
    constant = N / 2 * np.log(beta / (2 * np.pi)) - beta / 2 * t @ t
    return [
        constant + beta * m @ Phi.T @ t - beta / 2 * trace,
        -M / 2 * ln_2pi + M / 2 * ln_alpha - aN / (2 * bN) * (m @ m + np.trace(S)),
        a0 * np.log(b0) + (a0 - 1) * ln_alpha - b0 * aN / bN - gammaln(a0),
        np.log(np.linalg.det(S)) / 2 + M / 2 * (1 + ln_2pi),
        gammaln(aN) - (aN - 1) * digamma(aN) - np.log(bN) + aN,
    ]


# These 2^M equally weighted points, a Gauss-Hermite rule, average any quadratic in w exactly.
W: Array = m + np.array(list(product([-1, 1], repeat=M))) @ np.linalg.cholesky(S).T
q_alpha, p_alpha = stats.gamma(aN, scale=1 / bN), stats.gamma(a0, scale=1 / b0)
terms = [
    np.sum(stats.norm.logpdf(t, W @ Phi.T, beta**-0.5), axis=1).mean(),
    integral(lambda a: q_alpha.pdf(a) * stats.norm.logpdf(W, 0, a**-0.5).sum(1).mean(), 0, 30),
    integral(lambda a: q_alpha.pdf(a) * p_alpha.logpdf(a), 0, 30),
    -stats.multivariate_normal.logpdf(W, m, S).mean(),
    -integral(lambda a: q_alpha.pdf(a) * q_alpha.logpdf(a), 0, 30),
]
for number, claimed, term in zip(range(108, 113), claimed_terms(), terms, strict=True):
    agree(f"$(10.{number})$", claimed, term, "quadrature")


def joint(alpha: float) -> float:
    C = np.eye(N) / beta + Phi @ Phi.T / alpha
    return float(stats.multivariate_normal.pdf(t, cov=C) * p_alpha.pdf(alpha))


log_evidence = np.log(integral(joint, 1e-6, 80))
at_most(r"$\mathcal L\le\ln p(\mathsf t)$", sum(claimed_terms()), log_evidence, "quadrature")
printed = claimed_terms()[2] + gammaln(a0) - gammaln(aN)
disagree(r"the misprint: $\ln\Gamma(a_N)$", printed, terms[2], "quadrature")
