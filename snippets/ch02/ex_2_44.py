"""Exercise 2.44: the Gaussian-gamma posterior."""

import numpy as np
from scipy.stats import gamma, norm

from labkit import agree, disagree
from prml.arrays import Array

N, mu_0, beta, a, b = 7, -0.8, 2.6, 1.9, 1.4
x = np.random.default_rng(244).normal(1.5, 1.2, N)


def claimed_parameters() -> tuple[float, float, float, float]:
    x_bar = float(x.mean())
    beta_N = beta + N
    mu_N = (beta * mu_0 + N * x_bar) / beta_N
    a_N = a + N / 2
    b_N = b + float(np.sum((x - x_bar) ** 2)) / 2 + beta * N * (x_bar - mu_0) ** 2 / (2 * beta_N)
    return mu_N, beta_N, a_N, b_N


def gaussian_gamma(mu: Array, lam: Array, mu_0: float, beta: float, a: float, b: float) -> Array:
    gaussian = norm.pdf(mu, mu_0, (beta * lam) ** -0.5)
    return np.asarray(gaussian * gamma.pdf(lam, a, scale=1 / b))  # (2.154)


# Prior times likelihood, normalised on a grid that is even in mu and in ln(lambda).
mu_axis, mu_step = np.linspace(-20, 20, 501, retstep=True)
log_axis, log_step = np.linspace(-8, 3, 111, retstep=True)
mu, lam = np.meshgrid(mu_axis, np.exp(log_axis))
cell = lam * mu_step * log_step
posterior = gaussian_gamma(mu, lam, mu_0, beta, a, b)
posterior *= np.prod([norm.pdf(x_n, mu, lam**-0.5) for x_n in x], axis=0)
posterior /= np.sum(posterior * cell)


def expectation(values: Array) -> float:
    return float(np.sum(values * posterior * cell))


# Four moments identify the four parameters of a Gaussian-gamma.
mean_mu, mean_lam = expectation(mu), expectation(lam)
var_lam = expectation((lam - mean_lam) ** 2)
shape = mean_lam**2 / var_lam

mu_N, beta_N, a_N, b_N = claimed_parameters()
agree(r"$\mu_N$", mu_N, mean_mu, "quadrature")
agree(r"$\beta_N$", beta_N, 1 / expectation(lam * (mu - mean_mu) ** 2), "quadrature")
agree("$a_N$", a_N, shape, "quadrature")
agree("$b_N$", b_N, mean_lam / var_lam, "quadrature")

bulk = posterior > posterior.max() / 1000
density = gaussian_gamma(mu[bulk], lam[bulk], mu_N, beta_N, a_N, b_N)
agree(r"$p(\mu,\lambda|\mathbf{X})$", density, posterior[bulk], "quadrature")
disagree(r"a slip: $\lambda^{1/2}$ counted twice", a + (N + 1) / 2, shape, "quadrature")
