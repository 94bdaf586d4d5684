"""Exercise 2.61: the mass of the K-nearest-neighbour estimate grows without limit."""

import numpy as np

from labkit import agree, agree_sampled, at_most
from prml.arrays import Array

rng = np.random.default_rng(261)
N, K, D, V_D = 11, 4, 3, 4 * np.pi / 3
X = rng.normal(0.5, [0.6, 1.4, 0.9], (N, D))
R = float(np.linalg.norm(X, axis=1).max())


def estimate(points: Array) -> Array:
    radius = np.sort(np.linalg.norm(points[:, None] - X, axis=2), axis=1)[:, K - 1]
    return np.asarray(K / (N * V_D * radius**D))  # (2.246)


def claimed_floor(r: Array) -> Array:
    return np.asarray(K / (N * V_D * (r + R) ** D))


def claimed_far_mass(inner: float, outer: float) -> float:
    return float(K * D / N * np.log(outer / inner))


def shell(inner: float, outer: float) -> tuple[Array, Array, Array]:
    """Random radii, the estimate there, and values whose mean is its integral over the shell."""
    r, directions = rng.uniform(inner, outer, 60_000), rng.normal(size=(60_000, D))
    p = estimate(directions * (r / np.linalg.norm(directions, axis=1))[:, None])
    return r, p, (outer - inner) * 4 * np.pi * r**2 * p


r, p, mass = shell(R, 7 * R)
at_most("the floor, near the data", claimed_floor(r), p, "direct evaluation")
least = claimed_far_mass(R, 7 * R) / 2**D
at_most("mass from $R$ to $7R$", least, mass.mean(), "sampling")

r, p, mass = shell(1e5, 1e6)
agree("the floor, far away", claimed_floor(r), p, "direct evaluation", rtol=1e-3)
agree_sampled("mass from $10^5$ to $10^6$", claimed_far_mass(1e5, 1e6), mass)
agree_sampled("mass from $10^9$ to $10^{10}$", claimed_far_mass(1e9, 1e10), shell(1e9, 1e10)[2])
