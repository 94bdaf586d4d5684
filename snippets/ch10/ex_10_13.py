"""Exercise 10.13: the Gaussian-Wishart factor, against (10.54) evaluated term by term."""

import numpy as np
from scipy import stats

from labkit import agree, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(1013)
N, D = 7, 3
X, r = rng.normal(0.9, 1.3, (N, D)), rng.uniform(0.1, 0.9, N)  # r: one column of r_nk
beta_0, m_0, W_0, nu_0 = 0.7, rng.normal(-0.5, 1, D), random_covariance(D, rng), 4.4
N_k, x_bar = float(r.sum()), np.average(X, axis=0, weights=r)
S = np.cov(X.T, aweights=r, bias=True)
trials = [(rng.normal(size=D), s * random_covariance(D, rng)) for s in rng.uniform(0.1, 2, 30)]


def claimed_parameters() -> tuple[float, Array, Array, float]:
    beta = beta_0 + N_k
    m = (beta_0 * m_0 + N_k * x_bar) / beta
    shift = beta_0 * N_k / (beta_0 + N_k) * np.outer(x_bar - m_0, x_bar - m_0)
    W = np.linalg.inv(np.linalg.inv(W_0) + N_k * S + shift)
    return beta, m, W.astype(float), nu_0 + N_k


def log_density(beta: float, m: Array, W: Array, nu: float) -> Array:
    """The Gaussian-Wishart at each trial point."""
    return np.array(
        [
            stats.multivariate_normal.logpdf(mu, m, np.linalg.inv(beta * Lambda))
            + stats.wishart.logpdf(Lambda, nu, W)
            for mu, Lambda in trials
        ]
    )


def changes(values: Array) -> Array:
    """Differences between trial points, in which an additive constant cancels."""
    return values[1:] - values[:1]


data = [r @ stats.multivariate_normal.logpdf(X, mu, np.linalg.inv(Lam)) for mu, Lam in trials]
target = changes(log_density(beta_0, m_0, W_0, nu_0) + np.array(data))  # (10.54)

beta, m, W, nu = claimed_parameters()
route = "direct evaluation"
agree(r"$\ln q^\star(\vmu_k,\mLambda_k)$", changes(log_density(beta, m, W, nu)), target, route)
disagree(r"misprint: $\nu_0+N_k+1$", changes(log_density(beta, m, W, nu + 1)), target, route)
no_shift = np.linalg.inv(np.linalg.inv(W_0) + N_k * S).astype(float)
disagree("a slip: no outer product", changes(log_density(beta, m, no_shift, nu)), target, route)
