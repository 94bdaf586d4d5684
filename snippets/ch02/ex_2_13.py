"""Exercise 2.13: the Kullback-Leibler divergence between two multivariate Gaussians."""

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(213)
D = 3
mu, Sigma = rng.normal(size=D), random_covariance(D, rng)
m, L = rng.normal(size=D), 2.3 * random_covariance(D, rng)


def claimed_kl(mu: Array, Sigma: Array, m: Array, L: Array) -> float:
    log_ratio = np.log(np.linalg.det(L) / np.linalg.det(Sigma))
    trace = np.trace(np.linalg.solve(L, Sigma))
    return float((log_ratio - D + trace + (mu - m) @ np.linalg.solve(L, mu - m)) / 2)


# For a smooth integrand that dies away, a plain sum over a grid is very accurate.
axis, step = np.linspace(-13, 13, 53, retstep=True)
X = mu + np.stack(np.meshgrid(*[axis] * D), axis=-1).reshape(-1, D)
log_p, log_q = multivariate_normal(mu, Sigma).logpdf(X), multivariate_normal(m, L).logpdf(X)
kl = -np.sum(np.exp(log_p) * (log_q - log_p)) * step**D  # (1.113)

agree(r"$\mathrm{KL}(p\|q)$", claimed_kl(mu, Sigma, m, L), kl, "quadrature")
disagree("a slip: the two densities exchanged", claimed_kl(m, L, mu, Sigma), kl, "quadrature")
as_precision = claimed_kl(mu, Sigma, m, np.asarray(np.linalg.inv(L), dtype=float))
disagree(r"a slip: $\mathbf{L}$ read as a precision", as_precision, kl, "quadrature")
