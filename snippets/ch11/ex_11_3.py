"""Exercise 11.3: Cauchy samples from uniform ones."""

import numpy as np

from labkit import agree, agree_sampled, derivative, integral
from prml.arrays import Array


def p(y: Array) -> Array:
    return 1 / (np.pi * (1 + y**2))  # (11.8)


def claimed_h(y: Array) -> Array:
    return np.arctan(y) / np.pi + 1 / 2


def claimed_angle(z: Array) -> Array:
    return np.pi * (z - 1 / 2)


def claimed_f(z: Array) -> Array:
    return np.tan(claimed_angle(z))


y, z = np.array([-4.2, 0.3, 1.9]), np.array([0.07, 0.41, 0.83])
h = np.array([integral(p, upper=end) for end in y])
agree("$h(y)$", claimed_h(y), h, "quadrature")
agree(r"$\arctan y$", claimed_angle(h), np.arctan(y), "quadrature")
agree("$h(f(z))=z$", z, [integral(p, upper=end) for end in claimed_f(z)], "quadrature")
agree("$p(y)=1/f'(z)$", 1 / derivative(claimed_f, z, 1e-4), p(claimed_f(z)), "direct evaluation")

draws = claimed_f(np.random.default_rng(3).random(200_000))
agree_sampled("$p(-0.6<y<2.5)$", integral(p, -0.6, 2.5), (draws > -0.6) & (draws < 2.5))
