"""Exercise 10.30: the exponential upper bound on the sigmoid, from a tangent."""

import numpy as np
from scipy.special import expit

from labkit import agree, at_most, derivative, exceeds
from prml.arrays import Array


def f(x: Array) -> Array:
    return -np.log1p(np.exp(-x))


def claimed_second_derivative(x: Array) -> Array:
    return np.asarray(-expit(x) * (1 - expit(x)))


def claimed_contact(eta: Array) -> Array:
    return np.log((1 - eta) / eta)


def claimed_bound(x: Array, eta: Array) -> Array:
    g = -eta * np.log(eta) - (1 - eta) * np.log(1 - eta)  # (10.135)
    return np.asarray(np.exp(eta * x - g))  # (10.137)


def f_second(x: Array) -> Array:
    return derivative(lambda u: derivative(f, u), x)


xi, route = np.array([[-2.3], [0.4], [1.7]]), "finite differences"
eta, x = derivative(f, xi), np.tile(np.linspace(-8, 8, 161), (3, 1))
agree("$f''(x)$", claimed_second_derivative(xi), f_second(xi), route)
agree(r"$\xi(\eta)$", claimed_contact(eta), xi, route)

tangent = f(xi) + eta * (x - xi)
agree("the bound", claimed_bound(x, eta), np.exp(tangent), "a numerical tangent")
at_most("above the sigmoid", expit(x), claimed_bound(x, eta), "direct evaluation")
parabola = tangent + f_second(xi) * (x - xi) ** 2 / 2
exceeds("keeping the second-order term", expit(x), np.exp(parabola), "direct evaluation")
