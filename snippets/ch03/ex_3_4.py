"""Exercise 3.4: noise on the inputs acts, on average, as weight decay."""

from itertools import product

import numpy as np
from scipy.optimize import minimize

from labkit import agree, agree_sampled, disagree
from prml.arrays import Array
from prml.regression import least_squares, with_free_bias

rng = np.random.default_rng(34)
N, D, sigma = 7, 3, 0.6
X, t = rng.normal(0.5, 1.2, (N, D)), rng.normal(2.3, 1.4, N)


def error(w: Array, X: Array) -> Array:
    return np.asarray(((w[0] + X @ w[1:] - t) ** 2).sum(axis=-1) / 2)  # (3.105), (3.106)


def claimed_lambda() -> float:
    return N * sigma**2


def claimed_average(w: Array) -> float:
    return float(error(w, X) + claimed_lambda() / 2 * (w[1:] @ w[1:]))


def average(w: Array) -> float:
    """Gauss-Hermite quadrature. Each term has one point's noise, so all can share the nodes."""
    nodes, masses = np.polynomial.hermite_e.hermegauss(4)
    grid = np.array(list(product(range(4), repeat=D)))
    errors = error(w, X + sigma * nodes[grid][:, None, :])
    return float(np.average(errors, weights=masses[grid].prod(axis=1)))


w = np.array([1.7, -0.9, 1.4, 0.6])
noisy = X + rng.normal(0, sigma, (40_000, N, D))
best = minimize(average, w, jac="3-point", tol=1e-9).x
ridge = with_free_bias(lambda A, b: least_squares(A, b, claimed_lambda()), X, t)

agree(r"$\mathbb{E}[\widetilde E_D]$", claimed_average(w), average(w), "quadrature")
agree_sampled(r"$\mathbb{E}[\widetilde E_D]$", claimed_average(w), error(w, noisy))
agree("the minimiser", ridge, best, "numerical optimisation")

slip = error(w, X) + sigma**2 / 2 * (w[1:] @ w[1:])
disagree("a slip: the factor $N$ left out", slip, average(w), "quadrature")
