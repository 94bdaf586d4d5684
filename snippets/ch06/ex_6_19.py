"""Exercise 6.19: the best function when the observed inputs are already noisy."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

x_n, t = np.array([-0.8, -0.1, 0.3, 0.7, 1.0]), np.array([0.4, 1.9, -0.7, 1.1, 2.3])
step = 0.05
grid, xi = step * np.arange(-190, 101), np.linspace(-4, 8, 241)


def g(xi: Array) -> Array:
    """A Gumbel density, for which g(-xi) differs from g(xi)."""
    return np.exp(-xi / 0.9 - np.exp(-xi / 0.9)) / 0.9


def claimed_y(z: Array) -> Array:
    k = g(x_n - z[:, None])
    return np.asarray(k / k.sum(axis=1, keepdims=True) @ t)


def index(z: Array) -> list[int]:
    return [round((value - grid[0]) / step) for value in z]


# Let y be free at every grid point. As a sum over n and xi, (6.99) is weighted least squares.
reads = np.eye(len(grid))[index((x_n[:, None] - xi).ravel())]
root = np.sqrt(np.tile(g(xi), len(t)) * step)
best = np.linalg.lstsq(root[:, None] * reads, root * np.repeat(t, len(xi)))[0]

z, route = np.array([-1.2, -0.3, 0.45, 1.1]), "least squares on a grid"
agree("$y(z)$", claimed_y(z), best[index(z)], route)
literal = g(z[:, None] - x_n)
disagree("(6.46) taken literally", literal @ t / literal.sum(axis=1), best[index(z)], route)
