"""Exercise 10.34: the re-estimation equation from the derivative of the bound itself."""

import numpy as np
from scipy import stats
from scipy.optimize import minimize
from scipy.special import expit

from labkit import agree, derivative, disagree, gradient, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(34)
N, M = 5, 2
Phi, t = rng.normal(0.3, 1.2, (N, M)), np.array([1, 0, 1, 1, 0])
m0, S0 = np.array([0.6, -0.9]), random_covariance(M, rng)


def lam(xi: Array) -> Array:
    return np.asarray((expit(xi) - 0.5) / (2 * xi))  # (10.150)


def posterior(xi: Array) -> tuple[Array, Array]:
    S = np.linalg.inv(np.linalg.inv(S0) + 2 * (Phi.T * lam(xi)) @ Phi)  # (10.158)
    return S @ (np.linalg.solve(S0, m0) + (t - 0.5) @ Phi), S  # (10.157)


def claimed_xi_squared(xi: Array) -> Array:
    m, S = posterior(xi)
    return np.array([phi @ (S + np.outer(m, m)) @ phi for phi in Phi])  # (10.163)


def claimed_slope(xi: Array) -> Array:
    return -derivative(lam, xi) * (claimed_xi_squared(xi) - xi**2)


axis, step = np.linspace(-9, 9, 73, retstep=True)
W = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
a, prior = W @ Phi.T, stats.multivariate_normal.pdf(W, m0, S0) * step**2


def bound(xi: Array) -> float:
    """(10.159), integrated on a grid."""
    h = expit(xi) * np.exp(a * t - (a + xi) / 2 - lam(xi) * (a**2 - xi**2))
    return float(np.log(prior @ h.prod(axis=1)))


xi, route = np.array([0.45, 1.3, 2.8, 5.1, 0.8]), "finite differences"
slope = gradient(bound, xi)
agree(r"$\partial\mathcal L/\partial\xi_n$", claimed_slope(xi), slope, route)
frozen = claimed_slope(xi) + 2 * derivative(lam, xi) * (Phi @ posterior(xi)[0]) ** 2
disagree(r"a slip: holding $\mathbf m_N$ fixed", frozen, slope, route)


def loss(xi: Array) -> float:
    return -bound(xi)


best = minimize(loss, xi, jac="3-point", tol=1e-9).x
for _ in range(100):
    xi = np.sqrt(claimed_xi_squared(xi))
agree("the fixed point", xi, np.abs(best), "numerical optimisation", rtol=1e-5)
