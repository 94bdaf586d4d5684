"""Exercise 11.16: the momentum given the position."""

import numpy as np

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(16)
D = 3


def claimed_conditional(r: Array) -> Array:
    return np.asarray((2 * np.pi) ** (-D / 2) * np.exp(-np.sum(r**2, axis=-1) / 2))


def claimed_Z_H(Z_p: float) -> float:
    return float((2 * np.pi) ** (D / 2) * Z_p)


def E(z: Array) -> Array:
    """Two unequal wells along the first axis, coupled to the others."""
    a, b, c = np.moveaxis(z, -1, 0)
    return np.asarray((a**2 - 1) ** 2 + 0.4 * a + (b - np.sin(a)) ** 2 + 0.7 * (c - b / 3) ** 2)


def H(z: Array, r: Array) -> Array:
    return np.asarray(E(z) + np.sum(r**2, axis=-1) / 2)  # (11.56), (11.57)


def cube(points: int) -> tuple[Array, float]:
    """Grid points in [-6, 6]^D, and the volume of a cell."""
    axis, step = np.linspace(-6, 6, points, retstep=True)
    return np.stack(np.meshgrid(*[axis] * D), axis=-1).reshape(-1, D), float(step**D)


momenta, dr = cube(15)
r = rng.normal(size=(4, D))
for name, z in [("in a well", [-1.1, -0.8, 0.2]), ("far from both wells", [2.3, -1.5, 3.1])]:
    at = np.array(z)
    total = np.exp(-H(at, momenta)).sum() * dr  # Z_H cancels from (11.63)
    agree(name, claimed_conditional(r), np.exp(-H(at, r)) / total, "quadrature")

# The sum over positions need not be fine: the same one stands on both sides.
positions, dz = cube(9)
Z_p = np.exp(-E(positions)).sum() * dz
Z_H = np.exp(-H(positions[:, None], momenta)).sum() * dz * dr
agree("$Z_H$", claimed_Z_H(Z_p), Z_H, "quadrature")
