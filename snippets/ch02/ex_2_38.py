"""Exercise 2.38: the posterior over a Gaussian's mean."""

import numpy as np
from scipy.stats import norm

from labkit import agree

N, sigma2, mu_0, sigma2_0 = 7, 2.3, -0.9, 0.6
x = np.random.default_rng(238).normal(1.8, np.sqrt(sigma2), N)


def claimed_mean() -> float:
    mu_ML = float(x.sum()) / N  # (2.143)
    total = N * sigma2_0 + sigma2
    return sigma2 / total * mu_0 + N * sigma2_0 / total * mu_ML  # (2.141)


def claimed_variance() -> float:
    return 1 / (1 / sigma2_0 + N / sigma2)  # (2.142)


def joint(mu: float) -> float:
    likelihood = norm.pdf(x, mu, np.sqrt(sigma2)).prod()  # (2.137)
    return float(likelihood * norm.pdf(mu, mu_0, np.sqrt(sigma2_0)))  # (2.138)


grid, step = np.linspace(-6, 8, 141, retstep=True)
posterior = np.array([joint(mu) for mu in grid])
posterior /= posterior.sum() * step
mean = grid @ posterior * step
variance = (grid - mean) ** 2 @ posterior * step
gaussian = norm.pdf(grid, claimed_mean(), np.sqrt(claimed_variance()))  # (2.140)

agree(r"$\mu_N$", claimed_mean(), mean, "quadrature")
agree(r"$\sigma_N^2$", claimed_variance(), variance, "quadrature")
agree(r"$p(\mu|\mathbf{X})$", gaussian[60:80], posterior[60:80], "quadrature")
