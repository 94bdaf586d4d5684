"""Exercise 10.33: the M step for the variational parameters."""

from itertools import product

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from labkit import agree, derivative, disagree, exceeds, gradient, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(33)
N, M = 4, 3
Phi, t = rng.normal(0.3, 0.9, (N, M)), np.array([1, 0, 1, 1])
m, S = rng.normal(size=M), random_covariance(M, rng)


def lam(xi: Array) -> Array:
    return np.asarray((expit(xi) - 0.5) / (2 * xi))  # (10.150)


def claimed_lambda_prime(xi: Array) -> Array:
    return np.asarray(-(np.sinh(xi) - xi) / (8 * xi**2 * np.cosh(xi / 2) ** 2))


def claimed_xi_squared() -> Array:
    return np.array([phi @ (S + np.outer(m, m)) @ phi for phi in Phi])  # (10.163)


def claimed_slope(xi: Array) -> Array:
    return -claimed_lambda_prime(xi) * (claimed_xi_squared() - xi**2)


# These 2^M equally weighted points, a Gauss-Hermite rule, average any quadratic in w exactly.
W = m + np.array(list(product([-1, 1], repeat=M))) @ np.linalg.cholesky(S).T


def Q(xi: Array) -> float:
    a = W @ Phi.T
    log_h = np.log(expit(xi)) + a * t - (a + xi) / 2 - lam(xi) * (a**2 - xi**2)  # (10.153)
    return float(log_h.sum(axis=1).mean())


xi, route = np.array([0.45, 1.3, 2.8, 5.1]), "finite differences"
agree(r"$\lambda'(\xi)$", claimed_lambda_prime(xi), derivative(lam, xi), route)
agree(r"$\partial Q/\partial\xi_n$", claimed_slope(xi), gradient(Q, xi), route)


def loss(xi: Array) -> float:
    return -Q(xi)


best = minimize(loss, xi, jac="3-point", tol=1e-9).x
agree(r"$(\xi_n^\mathrm{new})^2$", claimed_xi_squared(), best**2, "numerical optimisation")
disagree(r"a slip: leaving out $\mathbf S_N$", (Phi @ m) ** 2, best**2, "numerical optimisation")
slopes = derivative(lam, np.array([0.2, 2.0, 8.0]))
exceeds(r"$\lambda'(0.2)>\lambda'(2)$", slopes[0], slopes[1], route)
exceeds(r"$\lambda'(8)>\lambda'(2)$", slopes[2], slopes[1], route)
