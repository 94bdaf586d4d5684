"""Exercise 10.29: the conjugate function of the logarithm, and the way back."""

import numpy as np
from scipy.optimize import minimize_scalar

from labkit import agree, derivative, disagree
from prml.arrays import Array


def claimed_second_derivative(x: Array) -> Array:
    return -1 / x**2


def claimed_g(eta: Array) -> Array:
    return 1 + np.log(eta)


def claimed_best_eta(x: Array) -> Array:
    return 1 / x


def g(eta: float) -> float:
    """(10.133)."""
    return float(minimize_scalar(lambda x: eta * x - np.log(x), bounds=(1e-3, 50)).fun)


x, eta, route = np.array([0.35, 1.8, 6.4]), np.array([0.15, 0.7, 3.2]), "numerical optimisation"
second = derivative(lambda u: derivative(np.log, u), x)
agree("$f''(x)$", claimed_second_derivative(x), second, "finite differences")
agree(r"$g(\eta)$", claimed_g(eta), [g(e) for e in eta], route)

lowest = [minimize_scalar(lambda e, u=u: e * u - g(e), bounds=(0.05, 10)) for u in x]  # (10.132)
agree(r"$\eta^\star$", claimed_best_eta(x), [line.x for line in lowest], route, rtol=1e-4)
agree(r"$\min_\eta\{\eta x-g(\eta)\}$", np.log(x), [line.fun for line in lowest], route)
disagree(r"a slip: $1-\ln\eta$", 1 - np.log(eta), [g(e) for e in eta], route)
