"""Appendix B: Student's t-distribution, from its definition as an average of Gaussians."""

import numpy as np
from scipy import stats
from scipy.linalg import det, inv
from scipy.optimize import minimize, minimize_scalar
from scipy.special import digamma, entr, gamma

from labkit import agree, agree_sampled, disagree, integral
from prml.arrays import Array

rng = np.random.default_rng(64)
m, lam, nu, D = 0.7, 1.9, 9, 3
mu = np.array([0.8, -1.3, 1.4])
Lambda = inv(np.array([[2.0, 1.1, 0.9], [1.1, 1.7, 1.0], [0.9, 1.0, 1.4]]))
eta = np.exp(np.arange(-12, 4, 0.1))
mass = stats.gamma.pdf(eta, nu / 2, scale=2 / nu) * eta * 0.1  # equal steps in ln(eta)


def claimed_scalar(x: float) -> tuple[float, list[float]]:
    constant = gamma(nu / 2 + 1 / 2) / gamma(nu / 2) * (lam / (np.pi * nu)) ** 0.5
    return constant * (1 + lam * (x - m) ** 2 / nu) ** (-nu / 2 - 1 / 2), [m, nu / (nu - 2) / lam]


def claimed_vector(x: Array, Lambda: Array, nu: float) -> float:
    Delta2 = (x - mu) @ Lambda @ (x - mu)
    constant = gamma(nu / 2 + D / 2) / gamma(nu / 2) * det(Lambda) ** 0.5 / (nu * np.pi) ** (D / 2)
    return float(constant * (1 + Delta2 / nu) ** (-nu / 2 - D / 2))


def claimed_covariance() -> Array:
    return np.asarray(nu / (nu - 2) * inv(Lambda))


def claimed_entropy(Lambda: Array) -> float:
    D = len(Lambda)
    H = np.log(gamma(nu / 2) * (nu * np.pi) ** (D / 2) / (gamma((nu + D) / 2) * det(Lambda) ** 0.5))
    return float(H + (nu + D) / 2 * (digamma((nu + D) / 2) - digamma(nu / 2)))


def claimed_wishart_average(x: Array, W: Array) -> float:
    return claimed_vector(x, (nu + 1 - D) * W, nu + 1 - D)


def q(x: float) -> float:
    return float(mass @ (np.sqrt(eta * lam / (2 * np.pi)) * np.exp(-eta * lam * (x - m) ** 2 / 2)))


def p(x: Array) -> float:
    exponent = -eta * ((x - mu) @ Lambda @ (x - mu)) / 2
    return float(mass @ ((eta / (2 * np.pi)) ** (D / 2) * np.exp(exponent)) * det(Lambda) ** 0.5)


density, moments = claimed_scalar(-0.9)
mean = integral(lambda x: x * q(x))
peak = minimize_scalar(lambda x: -np.log(q(x))).x
agree("(B.64)", density, q(-0.9), "quadrature")
agree("(B.65), (B.66)", moments, [mean, integral(lambda x: (x - mean) ** 2 * q(x))], "quadrature")
agree("(B.67)", m, peak, "numerical optimisation")
H = integral(lambda x: entr(q(x)))
agree(r"$\mathrm H[x]$", claimed_entropy(np.array([[lam]])), H, "quadrature")

x, S = mu + np.array([0.3, 0.1, 0.25]), 300_000
noise = rng.multivariate_normal(np.zeros(D), inv(Lambda), S)
noise /= np.sqrt(rng.gamma(nu / 2, 2 / nu, (S, 1)))


def depth(x: Array) -> float:
    return float(-np.log(p(x)))


summit = minimize(depth, x, jac="3-point", tol=1e-9).x
agree("(B.68), (B.72)", claimed_vector(x, Lambda, nu), p(x), "quadrature")
agree_sampled("(B.69)", mu, mu + noise)
agree_sampled("(B.70)", claimed_covariance(), noise[:, :, None] * noise[:, None, :])
agree("(B.71)", mu, summit, "numerical optimisation")
H = stats.multivariate_t.entropy(mu, inv(Lambda), nu)
agree(r"$\mathrm H[\mathbf x]$", claimed_entropy(Lambda), H, "SciPy")

# Precision matrices from a Wishart with scale W, as sums of nu outer products.
W = Lambda / nu
Z = rng.normal(size=(40_000, nu, D)) @ np.linalg.cholesky(W).T
drawn = Z.transpose(0, 2, 1) @ Z
gaussians = np.sqrt(np.linalg.det(drawn / (2 * np.pi))) * np.exp(-(x - mu) @ drawn @ (x - mu) / 2)
agree_sampled("average over a Wishart", claimed_wishart_average(x, W), gaussians)
disagree(r"a slip: the same $\nu$", claimed_vector(x, nu * W, nu), gaussians.mean(), "sampling")
