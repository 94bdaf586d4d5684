"""Exercise 10.32: absorbing one point at a time into a Gaussian posterior."""

import numpy as np
from scipy import stats
from scipy.optimize import brentq, minimize_scalar
from scipy.special import expit

from labkit import agree, at_most, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(32)
m0, S0 = np.array([0.6, -0.9]), random_covariance(2, rng)
Phi, t = rng.normal(0.3, 1.3, (3, 2)), np.array([1, 0, 0])


def lam(xi: float) -> float:
    return float((expit(xi) - 0.5) / (2 * xi))  # (10.150)


def claimed_update(m: Array, S: Array, phi: Array, t: int, xi: float) -> tuple[Array, Array]:
    S_new = np.linalg.inv(np.linalg.inv(S) + 2 * lam(xi) * np.outer(phi, phi))
    return S_new @ (np.linalg.solve(S, m) + (t - 1 / 2) * phi), S_new


def claimed_rank_one(m: Array, S: Array, phi: Array, t: int, xi: float) -> tuple[Array, Array]:
    mu, k = m @ phi, 1 + 2 * lam(xi) * phi @ S @ phi
    m_new = m + (t - 1 / 2 - 2 * lam(xi) * mu) / k * S @ phi
    return m_new, S - 2 * lam(xi) / k * np.outer(S @ phi, S @ phi)


def claimed_xi_squared(m: Array, S: Array, phi: Array, t: int, xi: float) -> float:
    mu, s2 = m @ phi, phi @ S @ phi
    k = 1 + 2 * lam(xi) * s2
    return float(s2 / k + (mu + (t - 1 / 2) * s2) ** 2 / k**2)


def solve_for_xi(m: Array, S: Array, phi: Array, t: int) -> float:
    return float(brentq(lambda xi: xi**2 - claimed_xi_squared(m, S, phi, t, xi), 0.01, 50))


# The second route keeps the whole distribution on a grid, and never assumes that it is Gaussian.
axis, step = np.linspace(-12, 12, 161, retstep=True)
W = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
prior: Array = stats.multivariate_normal.pdf(W, m0, S0) * step**2


def h(n: int, xi: float) -> Array:
    a = W @ Phi[n]
    return np.asarray(expit(xi) * np.exp(a * t[n] - (a + xi) / 2 - lam(xi) * (a**2 - xi**2)))


def best_xi(mass: Array, n: int) -> float:
    return float(minimize_scalar(lambda xi: -float(mass @ h(n, xi)), bounds=(0.01, 12)).x)


def one_pass(order: list[int]) -> tuple[Array, list[float], float]:
    """The final distribution, each xi, and the product of the normalisers."""
    mass, xis, product = prior, [], 1.0
    for n in order:
        xis.append(best_xi(mass, n))
        mass = mass * h(n, xis[-1])
        product, mass = product * mass.sum(), mass / mass.sum()
    return mass, xis, product


mass, xis, product = one_pass([0, 1, 2])
moments = np.vstack([mass @ W, np.cov(W.T, aweights=mass, bias=True)])
for name, update in [("precision form", claimed_update), ("rank-one form", claimed_rank_one)]:
    m, S, chosen = m0, S0, []
    for phi, label in zip(Phi, t, strict=True):
        chosen.append(solve_for_xi(m, S, phi, label))
        m, S = update(m, S, phi, label, chosen[-1])
    agree(name, np.vstack([m, S]), moments, "quadrature", rtol=1e-4)
agree(r"$\xi_1,\xi_2,\xi_3$", chosen, xis, "numerical optimisation", rtol=1e-4)

evidence = prior @ expit((2 * t - 1) * (W @ Phi.T)).prod(axis=1)
at_most(r"$\prod_nF_n\le p(\mathsf t)$", product, evidence, "quadrature")
disagree("the same points in reverse", one_pass([2, 1, 0])[0] @ W, mass @ W, "quadrature")
