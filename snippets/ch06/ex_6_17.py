"""Exercise 6.17: the best function when noise is added to the inputs."""

import numpy as np

from labkit import agree
from prml.arrays import Array

x_n, t = np.array([-0.7, -0.2, 0.1, 0.9]), np.array([1.3, -0.4, 2.1, 0.6])
step = 0.05
grid, xi = step * np.arange(-100, 181), np.linspace(-4, 8, 241)


def nu(xi: Array) -> Array:
    """A Gumbel density: skewed, so that the sign of its argument matters."""
    return np.exp(-xi / 0.8 - np.exp(-xi / 0.8)) / 0.8


def claimed_y(x: Array) -> Array:
    h = nu(x[:, None] - x_n)
    return np.asarray(h / h.sum(axis=1, keepdims=True) @ t)


def index(x: Array) -> list[int]:
    return [round((value - grid[0]) / step) for value in x]


# Let y be free at every grid point. As a sum over n and xi, (6.39) is weighted least squares.
reads = np.eye(len(grid))[index((x_n[:, None] + xi).ravel())]
root = np.sqrt(np.tile(nu(xi), len(t)) * step)
best = np.linalg.lstsq(root[:, None] * reads, root * np.repeat(t, len(xi)))[0]

x = np.array([-0.9, -0.3, 0.4, 1.5])
agree("$y(x)$", claimed_y(x), best[index(x)], "least squares on a grid")
