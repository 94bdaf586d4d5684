"""Exercise 8.13: the energy difference between the two states of one pixel."""

import numpy as np

from labkit import agree, disagree
from prml.markov_field import energy

rng = np.random.default_rng(13)
h, beta, eta = 0.23, 0.71, 1.37
x, y = rng.choice([-1.0, 1.0], (2, 4, 5))
pixels = list(np.ndindex(x.shape))


def claimed_difference(j: tuple[int, ...]) -> float:
    neighbours = sum(x[i] for i in pixels if abs(i[0] - j[0]) + abs(i[1] - j[1]) == 1)
    return float(2 * (h - beta * neighbours - eta * y[j]))


def energy_with(j: tuple[int, ...], value: int) -> float:
    image = x.copy()
    image[j] = value
    return energy(image, y, beta=beta, eta=eta, h=h)  # (8.42), over the whole image


claimed = np.array([claimed_difference(j) for j in pixels])
direct = [energy_with(j, 1) - energy_with(j, -1) for j in pixels]
agree(r"$\Delta E$", claimed, direct, "the definition")
disagree("a slip: the factor 2 left out", claimed / 2, direct, "the definition")
