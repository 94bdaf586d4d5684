"""Exercise 11.2: a uniform variable, sent through the inverse of h, has density p."""

import numpy as np
from scipy.integrate import cumulative_trapezoid
from scipy.optimize import brentq

from labkit import agree, agree_sampled, derivative, integral
from prml.arrays import Array

lower, upper = -0.8, 3.1


def shape(y: Array | float) -> Array:
    return np.asarray(np.exp(np.sin(3 * y) - y / 2))


area = integral(shape, lower, upper)


def h_inverse(z: float) -> float:
    return float(brentq(lambda y: integral(shape, lower, y) / area - z, lower, upper))  # (11.6)


def claimed_density(y: Array | float) -> Array:
    return shape(y) / area


# The density of the transformed variable is 1 / |dy/dz|, by (11.5).
transform, z = np.vectorize(h_inverse), np.array([0.08, 0.43, 0.91])
stretch = derivative(transform, z, step=1e-4)
agree("$p(y)$", claimed_density(transform(z)), 1 / np.abs(stretch), "finite differences")

grid = np.linspace(lower, upper, 4001)
h = cumulative_trapezoid(shape(grid), grid, initial=0) / area
y = np.interp(np.random.default_rng(2).random(400_000), h, grid)
agree_sampled("$p(0.2<y<1.4)$", integral(claimed_density, 0.2, 1.4), (y > 0.2) & (y < 1.4))
agree_sampled(r"$\mathbb{E}[y]$", integral(lambda y: y * claimed_density(y), lower, upper), y)
