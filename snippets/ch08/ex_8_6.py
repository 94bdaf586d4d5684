"""Exercise 8.6: noisy-OR is the OR of unreliable switches."""

from itertools import product

import numpy as np

from labkit import agree
from prml.arrays import Array

mu = np.array([0.07, 0.8, 0.35, 0.6])
X = np.array(list(product((0, 1), repeat=3)))


def claimed_on(mu: Array) -> Array:
    return np.asarray(1 - (1 - mu[0]) * np.prod((1 - mu[1:]) ** X, axis=1))


Z = np.array(list(product((0, 1), repeat=4)))
on = np.column_stack([np.ones(len(X)), X]) @ Z.T > 0
switches = on @ np.where(Z, mu, 1 - mu).prod(axis=1)
agree(r"$p(y=1|\mathbf{x})$", claimed_on(mu), switches, "enumeration")
agree(r"$\mu_0$", mu[0], switches[0], "enumeration")
agree(r"$\mu_0=0,\ \mu_i=1$", claimed_on(np.array([0, 1, 1, 1])), X.max(axis=1), "enumeration")
