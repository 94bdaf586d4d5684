"""Exercise 11.7: b tan z + c has a Cauchy density."""

import numpy as np

from labkit import agree, agree_sampled, derivative, disagree, integral
from prml.arrays import Array

b, c = 1.7, -0.6


def transform(z: Array) -> Array:
    return b * np.tan(z) + c


def claimed_density(y: Array) -> Array:
    k = 1 / (np.pi * b)
    return k / (1 + (y - c) ** 2 / b**2)  # (11.16)


z = np.array([-1.2, 0.15, 0.9])
density = 1 / (np.pi * np.abs(derivative(transform, z)))  # (11.5)
agree("$q(y)$", claimed_density(transform(z)), density, "finite differences")
agree(r"$\int q(y)\,\mathrm{d}y$", 1, integral(claimed_density), "quadrature")

rng, below = np.random.default_rng(7), integral(claimed_density, upper=0.8)
agree_sampled("$p(y<0.8)$", below, transform(rng.uniform(-np.pi / 2, np.pi / 2, 100_000)) < 0.8)

printed = transform(rng.uniform(0, 1, 100_000))
negative = integral(claimed_density, upper=c)
disagree("$p(y<c)$ with $z$ in $[0,1]$", negative, np.mean(printed < c), "sampling")
