"""Exercise 8.14: without coupling or bias, the best image is the observed one."""

from itertools import product

import numpy as np

from labkit import agree, exactly
from prml.arrays import Array
from prml.markov_field import energy

eta, y = 0.83, np.array([[1.0, -1.0, -1.0], [1.0, 1.0, -1.0]])
images = np.array(list(product([-1.0, 1.0], repeat=y.size))).reshape(-1, *y.shape)


def claimed_mode() -> Array:
    return y


def claimed_energy(x: Array) -> float:
    return float(-eta * y.size + 2 * eta * np.sum(x != y))


E = np.array([energy(x, y, beta=0, eta=eta) for x in images])
exactly(r"$\mathbf{x}^{\max}$", claimed_mode()[None], images[E.min() == E], "enumeration")
agree(r"$-\eta D+2\eta d$", [claimed_energy(x) for x in images], E, "enumeration")
