"""Appendix B: the Gaussian, its linear model, and its conditionals and marginals."""

import numpy as np
from scipy.linalg import det, inv
from scipy.optimize import minimize, minimize_scalar
from scipy.special import entr
from scipy.stats import multivariate_normal as normal

from labkit import agree, integral, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(32)
m, s2, D = 0.7, 1.9, 3
mu, Sigma = np.array([0.8, -1.3, 0.4]), random_covariance(D, rng)
Lambda = inv(Sigma)


def claimed_scalar(x: float) -> tuple[float, list[float], float]:
    p = np.exp(-((x - m) ** 2) / (2 * s2)) / (2 * np.pi * s2) ** 0.5
    return p, [m, s2], np.log(s2) / 2 + (1 + np.log(2 * np.pi)) / 2


Z = integral(lambda x: np.exp(-((x - m) ** 2) / s2 / 2))


def q(x: float) -> float:
    return float(np.exp(-((x - m) ** 2) / s2 / 2) / Z)


density, moments, H = claimed_scalar(-0.9)
first = integral(lambda x: x * q(x))
second = integral(lambda x: (x - first) ** 2 * q(x))
peak = minimize_scalar(lambda x: -np.log(q(x))).x
agree("(B.32)", density, q(-0.9), "quadrature")
agree("(B.33), (B.34)", moments, [first, second], "quadrature")
agree("(B.35)", m, peak, "numerical optimisation")
agree("(B.36)", H, integral(lambda x: entr(q(x))), "quadrature")


def claimed_vector(x: Array) -> tuple[float, float]:
    p = np.exp(-(x - mu) @ inv(Sigma) @ (x - mu) / 2) / (2 * np.pi) ** (D / 2) / det(Sigma) ** 0.5
    return p, np.log(det(Sigma)) / 2 + D / 2 * (1 + np.log(2 * np.pi))


axis = np.arange(-12, 12, 0.5)  # equal steps are very accurate for a smooth, vanishing integrand
X = np.stack(np.meshgrid(axis, axis, axis), axis=-1).reshape(-1, D)
p_x, x = normal(mu, Sigma), np.array([0.2, -0.5, 1.4])
p = p_x.pdf(X)
density, H = claimed_vector(x)


def depth(x: Array) -> float:
    return float(-p_x.logpdf(x))


summit = minimize(depth, x, jac="3-point", tol=1e-9).x
agree("(B.37)", density, p_x.pdf(x), "SciPy")
agree("(B.38)", mu, p @ X * 0.5**D, "quadrature")
agree("(B.39)", Sigma, np.cov(X.T, aweights=p, ddof=0), "quadrature")
agree("(B.40)", mu, summit, "numerical optimisation")
agree("(B.41)", H, entr(p).sum() * 0.5**D, "quadrature")

A, b, L = rng.normal(0, 0.5, (2, D)), np.array([0.5, -0.9]), random_covariance(2, rng)
y = np.array([1.2, 0.3])


def claimed_linear_model() -> tuple[float, Array, Array]:
    p_y = normal(A @ mu + b, inv(L) + A @ inv(Lambda) @ A.T).pdf(y)
    S = inv(Lambda + A.T @ L @ A)
    return p_y, S @ (A.T @ L @ (y - b) + Lambda @ mu), S


joint = p * normal(cov=inv(L)).pdf(y - X @ A.T - b)  # (B.42) times (B.43)
p_y, mean, S = claimed_linear_model()
agree("(B.44)", p_y, joint.sum() * 0.5**D, "quadrature")
agree("(B.45)", mean, joint @ X / joint.sum(), "quadrature")
agree("(B.46)", S, np.cov(X.T, aweights=joint, ddof=0), "quadrature")


def claimed_parts(x_a: Array, x_b: Array) -> list[float]:
    mean = mu[:2] - inv(Lambda[:2, :2]) @ Lambda[:2, 2:] @ (x_b - mu[2:])
    parts = normal(mean, inv(Lambda[:2, :2])), normal(mu[:2], Sigma[:2, :2])
    return [float(part.pdf(x_a)) for part in parts]


plane = np.column_stack([X[:: len(axis), :2], np.full(len(axis) ** 2, x[2])])
conditional, marginal = claimed_parts(x[:2], x[2:])
agree("(B.49), (B.50)", conditional, p_x.pdf(x) / (p_x.pdf(plane).sum() * 0.5**2), "quadrature")
agree("(B.51)", marginal, integral(lambda x_b: p_x.pdf([*x[:2], x_b])), "quadrature")
