"""Exercise 2.49: the mean, covariance and mode of the multivariate t."""

from math import gamma

import numpy as np
from scipy import stats
from scipy.integrate import quad_vec
from scipy.optimize import minimize

from labkit import agree, disagree, integral
from prml.arrays import Array

mu, Lambda, nu = np.array([0.7, -1.3]), np.array([[1.9, -0.8], [-0.8, 0.75]]), 7
student = stats.multivariate_t(mu, np.linalg.inv(Lambda), df=nu)  # (2.162)


def claimed_inverse_moment(s: float) -> float:
    return float((nu / 2) ** s * gamma(nu / 2 - s) / gamma(nu / 2))


def claimed_mean_covariance_mode() -> tuple[Array, Array, Array]:
    return mu, nu / (nu - 2) * np.linalg.inv(Lambda), mu


angles = np.linspace(0, 2 * np.pi, 300, endpoint=False)
circle = np.column_stack([np.cos(angles), np.sin(angles)])


def ring(r: float) -> Array:
    """The contribution of the circle of radius r to E[x] (row 0) and E[x x^T] (rows 1, 2)."""
    X = r * circle
    weighted = X * np.reshape(student.pdf(X), (-1, 1)) * 2 * np.pi * r / len(X)
    return np.vstack([weighted.sum(axis=0), X.T @ weighted])


def depth(x: Array) -> float:
    return -float(student.logpdf(x))


moments = np.asarray(quad_vec(ring, 0, np.inf, epsrel=1e-9)[0])
first = moments[0]
spread = moments[1:] - np.outer(first, first)
peak = minimize(depth, np.array([2.0, 3.0]), jac="3-point", tol=1e-9).x
inverse = integral(lambda eta: eta**-0.8 * stats.gamma.pdf(eta, nu / 2, scale=2 / nu), 0)

mean, covariance, mode = claimed_mean_covariance_mode()
agree(r"$\mathbb{E}[\eta^{-0.8}]$", claimed_inverse_moment(0.8), inverse, "quadrature")
agree("mean", mean, first, "quadrature")
agree("covariance", covariance, spread, "quadrature")
agree("mode", mode, peak, "numerical optimisation")
disagree(r"a slip: $1/\mathbb{E}[\eta]$", np.linalg.inv(Lambda), spread, "quadrature")
