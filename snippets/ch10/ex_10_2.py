"""Exercise 10.2: the fixed point of mean field for a Gaussian in two dimensions."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, disagree
from prml.arrays import Array
from prml.mean_field import gaussian_kl

mu = np.array([0.7, -1.9])
Lambda = np.array([[2.3, -1.1], [-1.1, 0.8]])
start = np.array([3.1, 2.4])


def sweep(m: Array, L: Array, times: int = 1) -> Array:
    m1, m2 = m
    for _ in range(times):
        m1 = mu[0] - L[0, 1] / L[0, 0] * (m2 - mu[1])  # (10.13)
        m2 = mu[1] - L[1, 0] / L[1, 1] * (m1 - mu[0])  # (10.15)
    return np.array([m1, m2])


def claimed_means() -> Array:
    return mu


def claimed_shrinkage(L: Array) -> float:
    return float(L[0, 1] ** 2 / (L[0, 0] * L[1, 1]))


def claimed_free_direction(L: Array) -> Array:
    return np.array([-L[0, 1], L[0, 0]])


def divergence(u: Array) -> float:
    return gaussian_kl(u[:2], np.diag(np.exp(u[2:])), mu, np.linalg.inv(Lambda))


best = minimize(divergence, [*start, 0, 0], jac="3-point", tol=1e-9).x[:2]
agree("$(m_1,m_2)$", claimed_means(), sweep(start, Lambda, 200), "iterating the updates")
agree("$(m_1,m_2)$", claimed_means(), best, "minimising the divergence")

ratio = (sweep(start, Lambda)[1] - mu[1]) / (start[1] - mu[1])
agree(r"$\rho^2$", claimed_shrinkage(Lambda), ratio, "one sweep")

singular = np.array([[4.5, -2.1], [-2.1, 0.98]])
other = mu + 0.6 * claimed_free_direction(singular)
agree("singular case: another solution", other, sweep(other, singular), "one sweep")
stuck = sweep(start, singular, 200)
disagree("a slip: the same answer in the singular case", mu, stuck, "iterating the updates")
