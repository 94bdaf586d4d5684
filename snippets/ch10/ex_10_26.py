"""Exercise 10.26: variational linear regression with a gamma prior on the noise precision."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy import stats
from scipy.special import digamma, gammaln

from labkit import agree, disagree, gradient, integral, random_covariance, vanishes
from prml.arrays import Array

rng = np.random.default_rng(26)
N, M = 5, 3
Phi, t = rng.normal(0.3, 1.1, (N, M)), rng.normal(0.8, 1.7, N)
a0, b0, c0, d0 = 1.7, 0.6, 2.4, 1.3
phi = rng.normal(0.2, 0.7, M)


class Q(NamedTuple):
    m: Array
    S: Array
    a: float
    b: float
    c: float
    d: float


def claimed_squares(q: Q) -> float:
    return float(np.sum((t - Phi @ q.m) ** 2) + np.trace(Phi.T @ Phi @ q.S))


def claimed_updates(q: Q) -> Q:
    """Each factor's optimum, given the other factors of q."""
    S = np.asarray(np.linalg.inv(q.a / q.b * np.eye(M) + q.c / q.d * Phi.T @ Phi), dtype=float)
    m = q.c / q.d * S @ Phi.T @ t
    b = b0 + (q.m @ q.m + np.trace(q.S)) / 2
    return Q(m, S, a0 + M / 2, b, c0 + N / 2, d0 + claimed_squares(q) / 2)


def claimed_bound(q: Q) -> float:
    m, S, a, b, c, d = q
    ln_alpha, ln_beta, ln_2pi = digamma(a) - np.log(b), digamma(c) - np.log(d), np.log(2 * np.pi)
    terms = [
        N / 2 * (ln_beta - ln_2pi) - c / (2 * d) * claimed_squares(q),
        M / 2 * (ln_alpha - ln_2pi) - a / (2 * b) * (m @ m + np.trace(S)),
        a0 * np.log(b0) - gammaln(a0) + (a0 - 1) * ln_alpha - b0 * a / b,
        c0 * np.log(d0) - gammaln(c0) + (c0 - 1) * ln_beta - d0 * c / d,
        np.log(np.linalg.det(S)) / 2 + M / 2 * (1 + ln_2pi),
        gammaln(a) - (a - 1) * digamma(a) - np.log(b) + a,
        gammaln(c) - (c - 1) * digamma(c) - np.log(d) + c,
    ]
    return float(sum(terms))


def claimed_short_bound(q: Q) -> float:
    _, S, a, b, c, d = q
    weights = M / 2 + np.log(np.linalg.det(S)) / 2 - N / 2 * np.log(2 * np.pi)
    alpha = a0 * np.log(b0) - gammaln(a0) - a * np.log(b) + gammaln(a)
    beta = c0 * np.log(d0) - gammaln(c0) - c * np.log(d) + gammaln(c)
    return float(weights + alpha + beta)


def claimed_density(new: float, q: Q) -> float:
    y, v = q.m @ phi, phi @ q.S @ phi
    gamma = stats.gamma(q.c, scale=1 / q.d)
    return float(np.trapezoid(stats.norm.pdf(new, y, (1 / p + v) ** 0.5) * gamma.pdf(p) * p, u))


def claimed_moments(q: Q) -> tuple[float, float]:
    return float(q.m @ phi), float(q.d / (q.c - 1) + phi @ q.S @ phi)


# Quadrature under q: a Gauss-Hermite grid for w, and an even grid in u = ln p for a precision p.
u = np.linspace(-9, 5, 141)
p = np.exp(u)


def weight_nodes(q: Q, count: int) -> tuple[Array, Array]:
    z, mass = np.polynomial.hermite_e.hermegauss(count)
    W = q.m + np.array(list(product(z, repeat=M))) @ np.linalg.cholesky(q.S).T
    return W, np.prod(list(product(mass / mass.sum(), repeat=M)), axis=1)


def gamma_nodes(shape: float, rate: float) -> Array:
    return np.asarray(stats.gamma.pdf(p, shape, scale=1 / rate) * p * (u[1] - u[0]))


def log_ratio(shape: float, rate: float, prior: tuple[float, float]) -> Array:
    log_prior = stats.gamma.logpdf(p, prior[0], scale=1 / prior[1])
    return np.asarray(log_prior - stats.gamma.logpdf(p, shape, scale=1 / rate))


def bound(q: Q) -> float:
    """(10.3), from the densities of the model."""
    (W, mass), sd = weight_nodes(q, 2), p[:, None, None] ** -0.5
    noise = np.sum(stats.norm.logpdf(t, W @ Phi.T, sd), -1) @ mass + log_ratio(q.c, q.d, (c0, d0))
    prior = np.sum(stats.norm.logpdf(W, 0, sd), -1) @ mass + log_ratio(q.a, q.b, (a0, b0))
    log_q = stats.multivariate_normal.logpdf(W, q.m, q.S) @ mass
    return float(gamma_nodes(q.c, q.d) @ noise + gamma_nodes(q.a, q.b) @ prior - log_q)


q = Q(rng.normal(size=M), random_covariance(M, rng) / 5, 3.6, 2.3, 4.3, 5.9)
best, route = claimed_updates(q), "finite differences"
slope = gradient(lambda m: bound(q._replace(m=m, S=best.S)), best.m)
vanishes(r"$\partial\mathcal L/\partial\mathbf m_N$", slope, route, scale=1)
slope = gradient(lambda E: bound(q._replace(m=best.m, S=best.S + E + E.T)), np.zeros((M, M)), 1e-4)
vanishes(r"$\partial\mathcal L/\partial\mathbf S_N$", slope, route, scale=1)
slope = gradient(lambda v: bound(Q(q.m, q.S, *v)), np.array(best[2:]))
vanishes(r"$\partial\mathcal L/\partial(a_N,b_N,c_N,d_N)$", slope, route, scale=1)

agree(r"$\mathcal L$", claimed_bound(q), bound(q), "quadrature")
fresh = Q(q.m, q.S, *best[2:])
agree("the short form", claimed_short_bound(fresh), bound(fresh), "quadrature")

for _ in range(30):
    q = claimed_updates(q)
W, mass = weight_nodes(q, 8)


@cache
def density(new: float) -> float:
    squares = (new - W @ phi) ** 2
    likelihood = np.sqrt(p / (2 * np.pi)) * (mass @ np.exp(-np.outer(squares, p) / 2))
    return float(likelihood @ gamma_nodes(q.c, q.d))


points = [-4.1, 0.7, 6.3]
exact = [density(new) for new in points]
agree(
    r"$p(t|\mathbf x)$", [claimed_density(new, q) for new in points], exact, "quadrature", rtol=1e-5
)
mean = integral(lambda new: new * density(new), -40, 40)
variance = integral(lambda new: (new - mean) ** 2 * density(new), -40, 40)
agree("mean and variance", claimed_moments(q), [mean, variance], "quadrature", rtol=1e-5)
gaussian = stats.norm.pdf(points[-1], mean, np.sqrt(q.d / q.c + phi @ q.S @ phi))
disagree("a Gaussian, in the tail", gaussian, exact[-1], "quadrature")
