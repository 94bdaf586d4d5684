"""Appendix B: the Dirichlet distribution, by quadrature over a triangle."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import digamma, entr, gamma, gammaln, roots_legendre

from labkit import agree, derivative, disagree
from prml.arrays import Array

alpha, counts = np.array([2.6, 4.3, 3.2]), np.array([5, 1, 2])
K, total = len(alpha), alpha.sum()  # (B.24)


def claimed_C(alpha: Array) -> float:
    return float(gamma(alpha.sum()) / gamma(alpha).prod())


def claimed_density(mu: Array, alpha: Array) -> Array:
    return np.asarray(claimed_C(alpha) * (mu ** (alpha - 1)).prod(axis=-1))


def claimed_moments() -> tuple[Array, Array, Array]:
    variance = alpha * (total - alpha) / (total**2 * (total + 1))
    return alpha / total, variance, -np.outer(alpha, alpha) / (total**2 * (total + 1))


def claimed_mode() -> Array:
    return np.asarray((alpha - 1) / (total - K))


def claimed_log_mean_and_entropy() -> tuple[Array, float]:
    log_mean = digamma(alpha) - digamma(total)
    return log_mean, -(alpha - 1) @ log_mean - np.log(claimed_C(alpha))


def claimed_posterior(mu: Array) -> Array:
    return claimed_density(mu, alpha + counts)


# Break a stick at u, and what is left at v: the unit square covers the simplex (B.15).
nodes, weights = roots_legendre(150)
u, v = (g.ravel() for g in np.meshgrid((nodes + 1) / 2, (nodes + 1) / 2))
mu = np.column_stack([u, (1 - u) * v, (1 - u) * (1 - v)])
area = np.outer(weights, weights).ravel() / 4 * (1 - u)
shape = np.exp(np.log(mu) @ (alpha - 1))
p = shape / (area @ shape)
mass, some = area * p, [9000, 11300, 14000]
cov, off = np.cov(mu.T, aweights=mass, ddof=0), ~np.eye(K, dtype=bool)


def depth(z: Array) -> float:
    return float(-np.log([*z, 1 - z.sum()]) @ (alpha - 1))


peak = minimize(depth, [0.3, 0.4], method="Nelder-Mead", tol=1e-10).x
joint = p * (mu**counts).prod(axis=1)

mean, variance, covariance = claimed_moments()
log_mean, H = claimed_log_mean_and_entropy()
agree("(B.16)", claimed_density(mu[some], alpha), p[some], "quadrature")
agree("(B.17)", mean, mass @ mu, "quadrature")
agree("(B.18)", variance, np.diag(cov), "quadrature")
agree("(B.19)", covariance[off], cov[off], "quadrature")
disagree("(B.19) at $j=k$", np.diag(covariance), np.diag(cov), "quadrature")
agree("(B.20)", claimed_mode(), [*peak, 1 - peak.sum()], "numerical optimisation")
agree("(B.21)", log_mean, mass @ np.log(mu), "quadrature")
agree("(B.22)", H, area @ entr(p), "quadrature")
agree("(B.23)", claimed_C(alpha), 1 / (area @ shape), "quadrature")
agree("(B.25)", digamma(alpha), derivative(gammaln, alpha), "finite differences")
agree("posterior", claimed_posterior(mu[some]), joint[some] / (area @ joint), "quadrature")
