"""Exercise 10.7: the two mean field factors for a univariate Gaussian."""

import numpy as np
from scipy import stats
from scipy.special import softmax

from labkit import agree, disagree

x = np.array([1.9, -0.4, 0.8, 2.6, 1.3])
N, mu_0, lambda_0, a_0, b_0 = len(x), -0.7, 1.8, 2.3, 1.4

# The log joint on a grid, straight from (10.21) to (10.23). The taus are evenly spaced in ln tau.
mu, tau = np.linspace(-6, 7, 261), np.geomspace(1e-3, 40, 240)
deviation = 1 / np.sqrt(tau)
log_joint = (
    np.sum(stats.norm.logpdf(x[:, None, None], mu[:, None], deviation), axis=0)
    + stats.norm.logpdf(mu[:, None], mu_0, deviation / np.sqrt(lambda_0))
    + stats.gamma.logpdf(tau, a_0, scale=1 / b_0)
)


def claimed_mean_factor(E_tau: float) -> tuple[float, float]:
    return (lambda_0 * mu_0 + N * float(x.mean())) / (lambda_0 + N), (lambda_0 + N) * E_tau


def claimed_precision_factor(E_S: float) -> tuple[float, float]:
    return a_0 + (N + 1) / 2, b_0 + E_S / 2


def claimed_expected_squares(mu_N: float, lambda_N: float) -> float:
    spread = np.sum((x - x.mean()) ** 2) + lambda_0 * N / (lambda_0 + N) * (x.mean() - mu_0) ** 2
    return float(spread + (lambda_0 + N) / lambda_N)


# (10.9) for each factor, when the other one is neither Gaussian nor gamma.
q_tau = softmax(-((np.log(tau) - 0.2) ** 4))
q_mu = softmax(-2 * np.abs(mu - 0.9))
best_mu, best_tau = softmax(log_joint @ q_tau), softmax(q_mu @ log_joint + np.log(tau))
S = ((x[:, None] - mu) ** 2).sum(axis=0) + lambda_0 * (mu - mu_0) ** 2

mu_N, lambda_N = claimed_mean_factor(float(q_tau @ tau))
mean = best_mu @ mu
agree(
    r"$\mu_N,\ \lambda_N$", [mu_N, lambda_N], [mean, 1 / (best_mu @ (mu - mean) ** 2)], "quadrature"
)
shown = [124, 131, 140]
density = stats.norm.pdf(mu[shown], mu_N, lambda_N**-0.5)
agree(r"$q_\mu(\mu)$", density, best_mu[shown] / (mu[1] - mu[0]), "quadrature")

a_N, b_N = claimed_precision_factor(float(q_mu @ S))
mean = best_tau @ tau
variance = best_tau @ (tau - mean) ** 2
agree(r"$a_N,\ b_N$", [a_N, b_N], [mean**2 / variance, mean / variance], "quadrature")
to_density = tau[shown] * np.log(tau[1] / tau[0])
density = stats.gamma.pdf(tau[shown], a_N, scale=1 / b_N)
agree(r"$q_\tau(\tau)$", density, best_tau[shown] / to_density, "quadrature")

agree(r"$\E_\mu[S(\mu)]$", claimed_expected_squares(mu_N, lambda_N), best_mu @ S, "quadrature")
disagree(r"misprint: $a_N=a_0+N/2$", a_0 + N / 2, mean**2 / variance, "quadrature")
