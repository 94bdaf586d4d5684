"""Exercise 2.54: the highest and lowest points of the von Mises density."""

import numpy as np
from scipy.special import i0

from labkit import agree, derivative
from prml.arrays import Array

theta_0, m = 4.4, 1.7


def p(theta: Array) -> Array:
    return np.asarray(np.exp(m * np.cos(theta - theta_0)) / (2 * np.pi * i0(m)))  # (2.179)


def claimed_first(theta: Array) -> Array:
    return np.asarray(-m * np.sin(theta - theta_0) * p(theta))


def claimed_second(theta: Array) -> Array:
    delta = theta - theta_0
    return np.asarray((m**2 * np.sin(delta) ** 2 - m * np.cos(delta)) * p(theta))


def claimed_extremes() -> Array:
    return np.array([theta_0, theta_0 + np.pi])


theta = np.array([0.3, 2.1, 3.9, 5.6])
second = derivative(lambda angle: derivative(p, angle), theta)
agree("$p'$", claimed_first(theta), derivative(p, theta), "finite differences")
agree("$p''$", claimed_second(theta), second, "finite differences")

grid = 2 + np.linspace(0, 2 * np.pi, 400_000)
found = grid[[p(grid).argmax(), p(grid).argmin()]]
agree("highest, lowest", claimed_extremes(), found, "grid search", rtol=1e-4)
