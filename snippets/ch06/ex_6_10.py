"""Exercise 6.10: a kernel of rank one can only learn multiples of its feature."""

import numpy as np

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(610)
N, lam = 6, 0.37
x, t = rng.uniform(-1, 2, N), rng.normal(0.8, 1.3, N)  # the targets have nothing to do with f
new, a = rng.uniform(-2, 3, 4), rng.normal(size=N)


def f(x: Array) -> Array:
    return np.sin(2 * x) + 0.3 * x


def k(x: Array, z: Array) -> Array:
    return np.outer(f(x), f(z))


def claimed_any_machine() -> Array:
    return float(a @ f(x)) * f(new)


def claimed_ridge() -> Array:
    return float(f(x) @ t / (lam + f(x) @ f(x))) * f(new)


ridge = k(new, x) @ np.linalg.solve(k(x, x) + lam * np.eye(N), t)  # (6.9)
agree("any coefficients", claimed_any_machine(), k(new, x) @ a, "direct evaluation")
agree("kernel ridge regression", claimed_ridge(), ridge, "a linear solve")
