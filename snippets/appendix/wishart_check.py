"""Appendix B: the Wishart distribution."""

import numpy as np
from scipy import stats
from scipy.linalg import det, inv
from scipy.optimize import minimize
from scipy.special import digamma, entr, gamma, roots_legendre

from labkit import agree, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(78)
nu = 8.6


def claimed_B(W: Array, nu: float) -> float:
    D, i = len(W), np.arange(1, len(W) + 1)
    brace = 2 ** (nu * D / 2) * np.pi ** (D * (D - 1) / 4) * gamma((nu + 1 - i) / 2).prod()
    return float(det(W) ** (-nu / 2) / brace)


def claimed_density(Lambda: Array, W: Array, nu: float) -> float:
    power = det(Lambda) ** ((nu - len(W) - 1) / 2)
    return float(claimed_B(W, nu) * power * np.exp(-np.trace(inv(W) @ Lambda) / 2))


def claimed_summary(W: Array) -> tuple[Array, Array, float, float]:
    D, i = len(W), np.arange(1, len(W) + 1)
    log_mean = digamma((nu + 1 - i) / 2).sum() + D * np.log(2) + np.log(det(W))
    H = -np.log(claimed_B(W, nu)) - (nu - D - 1) / 2 * log_mean + nu * D / 2
    return nu * W, (nu - D - 1) * W, log_mean, H


def claimed_as_gamma(W: float) -> tuple[float, float]:
    return nu / 2, 1 / (2 * W)


def claimed_posterior(W: Array, d: Array) -> tuple[Array, float]:
    return inv(inv(W) + d.T @ d), nu + len(d)


# Every positive definite 2 x 2 matrix has a positive diagonal and a correlation in (-1, 1).
W = np.array([[0.7, 0.25], [0.25, 0.4]])
diagonal, (nodes, weights) = np.exp(np.arange(-5, 4.6, 0.2)), roots_legendre(60)
s, t, rho = (g.ravel() for g in np.meshgrid(diagonal, diagonal, nodes))
volume = (s * t) ** 1.5 * 0.2**2 * np.tile(weights, len(diagonal) ** 2)
Lambdas = np.stack([s, rho * np.sqrt(s * t), rho * np.sqrt(s * t), t], axis=1).reshape(-1, 2, 2)
dets = np.linalg.det(Lambdas)
shape = dets ** ((nu - 3) / 2) * np.exp(-(Lambdas * inv(W)).sum(axis=(1, 2)) / 2)
p = shape / (volume @ shape)


def depth(z: Array) -> float:
    return float(-stats.wishart.logpdf(z[[[0, 1], [1, 2]]], nu, W))


z = minimize(depth, [4.5, 1.2, 2.6], method="Nelder-Mead", tol=1e-6).x

mean, mode, log_mean, H = claimed_summary(W)
agree("(B.79)", claimed_B(W, nu), 1 / (volume @ shape), "quadrature")
agree("(B.80)", mean, np.tensordot(volume * p, Lambdas, 1), "quadrature")
agree("(B.81)", log_mean, volume * p @ np.log(dets), "quadrature")
agree("(B.82)", H, volume @ entr(p), "quadrature")
agree("mode", mode, z[[[0, 1], [1, 2]]], "numerical optimisation", rtol=1e-4)
d = rng.normal(0, 0.6, (5, 2))  # the x_n - mu
joint = p * dets ** (len(d) / 2) * np.exp(-np.einsum("ni,sij,nj->s", d, Lambdas, d) / 2)
k = joint.argmax()
updated = claimed_density(Lambdas[k], *claimed_posterior(W, d))
agree("posterior", updated, joint[k] / (volume @ joint), "quadrature")

W, Lambda = random_covariance(5, rng), 6 * random_covariance(5, rng)
agree("(B.78), $D=5$", claimed_density(Lambda, W, nu), stats.wishart.pdf(Lambda, nu, W), "SciPy")
agree("(B.82), $D=5$", claimed_summary(W)[3], stats.wishart.entropy(nu, W), "SciPy")
(a, b), scalar = claimed_as_gamma(0.7), stats.wishart.pdf(np.array([[4.1]]), nu, 0.7)
agree("$D=1$", stats.gamma.pdf(4.1, a, scale=1 / b), scalar, "SciPy")
disagree("a slip: $b=W/2$", stats.gamma.pdf(4.1, a, scale=2 / 0.7), scalar, "SciPy")
