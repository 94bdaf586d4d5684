"""Exercise 9.2: online K-means is the Robbins-Monro algorithm."""

import numpy as np

from labkit import agree, disagree, gradient, integral
from prml.arrays import Array
from prml.sequential import robbins_monro

rng = np.random.default_rng(2)
X, start = rng.normal(0.5, 1.4, (40, 2)), rng.normal(size=(3, 2))
a = 0.4 / np.arange(1, 41) ** 0.7


def cost(mu: Array, x: Array) -> float:
    return float(np.sum((x - mu) ** 2, axis=1).min())


def claimed_reading(mu: Array, x: Array) -> Array:
    r = np.arange(len(mu)) == np.sum((x - mu) ** 2, axis=1).argmin()
    return np.asarray(-2 * r[:, None] * (x - mu))


def claimed_pass(mu: Array, a: Array) -> Array:
    mu = mu.copy()
    for x, eta in zip(X, 2 * a, strict=True):
        k = np.sum((x - mu) ** 2, axis=1).argmin()
        mu[k] = mu[k] + eta * (x - mu[k])  # (9.5)
    return mu


def numerical_reading(mu: Array, x: Array) -> Array:
    return gradient(lambda m: cost(m, x), mu, step=1e-5)


# For the density x exp(-x): the expected cost, whose regions move with the two prototypes.
line = np.array([[1.1], [4.2]])


def expected_cost(mu: Array) -> float:
    def term(x: float) -> float:
        return float(cost(mu, np.array([x])) * x * np.exp(-x))

    return integral(term, 0, mu.mean()) + integral(term, mu.mean(), 60)


def expected_reading(k: int) -> float:
    def term(x: float) -> float:
        return float(claimed_reading(line, np.array([x]))[k, 0] * x * np.exp(-x))

    return integral(term, 0, line.mean()) + integral(term, line.mean(), 60)


slope = gradient(expected_cost, line)[:, 0]
agree(
    r"$\mathbb{E}[\mathbf{z}_k]$",
    [expected_reading(0), expected_reading(1)],
    slope,
    "finite differences",
)
end = robbins_monro(numerical_reading, start, X, a)[-1]
agree("prototypes after 40 points", claimed_pass(start, a), end, "Robbins-Monro")
plus = robbins_monro(lambda mu, x: -numerical_reading(mu, x), start, X, a)[-1]
disagree("with a plus sign", plus, end, "Robbins-Monro")
