"""Appendix B: the Gaussian-gamma distribution, by quadrature over (mu, lambda)."""

import numpy as np
from scipy import stats
from scipy.optimize import minimize
from scipy.special import digamma, entr

from labkit import agree
from prml.arrays import Array

mu_0, beta, a, b = 0.7, 1.6, 4.4, 2.3
x = np.array([-0.4, 1.9, 2.8, 1.1, 2.2])
N, x_bar = len(x), x.mean()


def density(mu: Array, lam: Array, mu_0: float, beta: float, a: float, b: float) -> Array:
    """(B.52)."""
    given_lam = stats.norm.pdf(mu, mu_0, (beta * lam) ** -0.5)
    return np.asarray(given_lam * stats.gamma.pdf(lam, a, scale=1 / b))


def claimed_summary() -> tuple[list[float], list[float], float]:
    H_lam, log_mean = stats.gamma.entropy(a, scale=1 / b), digamma(a) - np.log(b)
    H = H_lam + (1 + np.log(2 * np.pi) - np.log(beta) - log_mean) / 2
    return [mu_0, b / (beta * (a - 1)), a / b], [mu_0, (a - 1 / 2) / b], H


def claimed_marginal(mu: float) -> float:
    return float(stats.t.pdf(mu, 2 * a, mu_0, (beta * a / b) ** -0.5))


def claimed_posterior() -> tuple[float, float, float, float]:
    spread = np.sum((x - x_bar) ** 2) + beta * N / (beta + N) * (x_bar - mu_0) ** 2
    return (beta * mu_0 + N * x_bar) / (beta + N), beta + N, a + N / 2, b + spread / 2


step = 0.05
mu, lam = np.meshgrid(np.arange(-20, 20, step), np.exp(np.arange(-7, 3.5, step)))
area = step**2 * lam  # the steps are equal in ln(lambda)
p = density(mu, lam, mu_0, beta, a, b)
mean = np.sum(area * p * mu)
found = [mean, np.sum(area * p * (mu - mean) ** 2), np.sum(area * p * lam)]


def depth(z: Array) -> float:
    return float(-density(z[0], z[1], mu_0, beta, a, b))


peak = minimize(depth, [0.5, 1.5], method="Nelder-Mead", tol=1e-9).x
joint = p * np.prod([stats.norm.pdf(x_n, mu, lam**-0.5) for x_n in x], axis=0)
some = ([140, 150], [425, 435])

moments, mode, H = claimed_summary()
agree("$p(\\mu)$", claimed_marginal(mu[0, 425]), (area * p)[:, 425].sum() / step, "quadrature")
agree(r"$\mathbb E[\mu]$, $\mathrm{var}[\mu]$, $\mathbb E[\lambda]$", moments, found, "quadrature")
agree("mode", mode, peak, "numerical optimisation")
agree(r"$\mathrm H[\mu,\lambda]$", H, np.sum(area * entr(p)), "quadrature")
updated = density(mu[some], lam[some], *claimed_posterior())
agree("posterior", updated, joint[some] / np.sum(area * joint), "quadrature")
