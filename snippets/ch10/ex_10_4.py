"""Exercise 10.4: the Gaussian that minimises KL(p || q) matches the moments of p."""

from itertools import product

import numpy as np
from scipy.optimize import minimize
from scipy.special import roots_genlaguerre
from scipy.stats import gamma

from labkit import agree, disagree, exceeds, gradient, hessian, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(104)
D = 3
inv = np.linalg.inv

# A skewed p: x = A u + b, where the u_i are independent gamma variables of shape k_i.
k, A, b = np.array([1.6, 2.7, 4.1]), 0.6 * random_covariance(D, rng), rng.normal(size=D)
m, C = A @ k + b, (A * k) @ A.T
H = float(np.sum(gamma.entropy(k)) + np.linalg.slogdet(A)[1])

# Gauss-Laguerre quadrature under p, which is exact for the quadratic ln q.
rules = [roots_genlaguerre(4, shape - 1) for shape in k]
X = np.array(list(product(*(nodes for nodes, _ in rules)))) @ A.T + b
weights = np.prod(list(product(*(w / w.sum() for _, w in rules))), axis=1)


def kl(mu: Array, Sigma: Array) -> float:
    squares = np.sum((X - mu) @ inv(Sigma) * (X - mu), axis=1)
    log_q = -squares / 2 - np.linalg.slogdet(2 * np.pi * Sigma)[1] / 2
    return float(-H - weights @ log_q)


def claimed_kl(mu: Array, Sigma: Array) -> float:
    S = C + np.outer(mu - m, mu - m)
    varying = np.log(np.linalg.det(Sigma)) / 2 + np.trace(inv(Sigma) @ S) / 2
    return float(varying + D / 2 * np.log(2 * np.pi) - H)


def claimed_gradients(mu: Array, Sigma: Array) -> tuple[Array, Array, Array]:
    S, Lambda = C + np.outer(mu - m, mu - m), inv(Sigma)
    return Lambda @ (mu - m), Lambda @ (Sigma - S) @ Lambda / 2, (S - Sigma) / 2


def claimed_excess(mu: Array, Sigma: Array) -> float:
    kappa = np.linalg.eigvals(inv(Sigma) @ C).real
    return float((mu - m) @ inv(Sigma) @ (mu - m) / 2 + np.sum(kappa - 1 - np.log(kappa)) / 2)


def claimed_minimiser() -> tuple[Array, Array]:
    return m, C


def unpack(u: Array) -> tuple[Array, Array]:
    L = np.diag(np.exp(u[D : 2 * D]))
    L[np.tril_indices(D, -1)] = u[2 * D :]
    return u[:D], L @ L.T


def loss(u: Array) -> float:
    return kl(*unpack(u))


mu, Sigma = m + rng.normal(size=D), random_covariance(D, rng)
in_mu, in_Sigma, in_Lambda = claimed_gradients(mu, Sigma)
slope_mu = gradient(lambda v: kl(v, Sigma), mu)
slope_Sigma = gradient(lambda V: kl(mu, V), Sigma)
slope_Lambda = gradient(lambda V: kl(mu, inv(V)), inv(Sigma))
found = minimize(loss, np.r_[mu, np.zeros(6)], jac="3-point", tol=1e-8)
best_mu, best_Sigma = unpack(found.x)

agree(r"$\KL(p\|q)$", claimed_kl(mu, Sigma), kl(mu, Sigma), "quadrature")
agree(r"$\partial\KL/\partial\vmu$", in_mu, slope_mu, "finite differences")
agree(r"$\partial\KL/\partial\mSigma$", in_Sigma, slope_Sigma, "finite differences")
agree(r"$\partial\KL/\partial\mLambda$", in_Lambda, slope_Lambda, "finite differences")
agree(r"$\vmu^\star$", claimed_minimiser()[0], best_mu, "numerical optimisation", rtol=1e-4)
agree(r"$\mSigma^\star$", claimed_minimiser()[1], best_Sigma, "numerical optimisation", rtol=1e-4)
agree(r"$\Delta$", claimed_excess(mu, Sigma), kl(mu, Sigma) - found.fun, "numerical optimisation")

disagree("a slip: the sign of the mean's gradient", -in_mu, slope_mu, "finite differences")
disagree("a slip: the precision's gradient instead", in_Lambda, slope_Sigma, "finite differences")
bend = hessian(lambda s: kl(m, s[0] * C), [3.0])[0, 0]
exceeds("a slip: the curvature is never negative", 0.0, bend, "finite differences")
