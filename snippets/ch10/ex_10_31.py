"""Exercise 10.31: the Gaussian-shaped lower bound on the sigmoid, from a tangent."""

import numpy as np
from scipy.special import expit

from labkit import agree, at_most, derivative, disagree, exceeds
from prml.arrays import Array


def f(x: Array) -> Array:
    return np.asarray(-np.log(np.exp(x / 2) + np.exp(-x / 2)))


def h(y: Array) -> Array:
    """f as a function of y = x^2. A complex root lets differences straddle y = 0."""
    return np.real(f(np.emath.sqrt(y)))


def claimed_f_second(x: Array) -> Array:
    return np.asarray(-1 / (4 * np.cosh(x / 2) ** 2))


def claimed_lambda(x: Array) -> Array:
    return np.tanh(x / 2) / (4 * x)


def claimed_h_second(x: Array) -> Array:
    return np.asarray((np.sinh(x) - x) / (16 * x**3 * np.cosh(x / 2) ** 2))


def claimed_at_zero() -> tuple[float, float]:
    """h'(0) and h''(0)."""
    return -1 / 8, 1 / 96


def claimed_bound(x: Array, xi: Array) -> Array:
    exponent = (x - xi) / 2 - claimed_lambda(xi) * (x**2 - xi**2)
    return np.asarray(expit(xi) * np.exp(exponent))  # (10.144)


def h_first(y: Array) -> Array:
    return derivative(h, y, 0.01)


x, zero, route = np.array([0.6, -1.7, 3.2]), np.array(0.0), "finite differences"
agree("$f''(x)$", claimed_f_second(x), derivative(lambda u: derivative(f, u), x), route)
agree(r"$h'(x^2)=-\lambda(x)$", -claimed_lambda(x), h_first(x**2), route)
agree("$h''(x^2)$", claimed_h_second(x), derivative(h_first, x**2, 0.01), route)
agree(r"$h'(0),\ h''(0)$", claimed_at_zero(), [h_first(zero), derivative(h_first, 0, 0.01)], route)

grid, xi = np.meshgrid(np.linspace(-9, 9, 181), [0.35, -1.45, 2.55, 6.15])
tangent = h(xi**2) + h_first(xi**2) * (grid**2 - xi**2)
agree("the bound", claimed_bound(grid, xi), np.exp(grid / 2 + tangent), "a numerical tangent")
at_most("below the sigmoid", claimed_bound(grid, xi), expit(grid), "direct evaluation")
contact = np.array([2.3, -2.3])
agree(r"$x=\pm\xi$", claimed_bound(contact, np.array(2.3)), expit(contact), "direct evaluation")

disagree("a slip: $f'(x)$ for $h'(x^2)$", derivative(f, x), h_first(x**2), route)
near, at = np.linspace(-4, 4, 81), np.array(2.5)
flipped = expit(at) * np.exp((near - at) / 2 + claimed_lambda(at) * (near**2 - at**2))
exceeds(r"the misprint: $\lambda<0$", flipped, expit(near), "direct evaluation")
