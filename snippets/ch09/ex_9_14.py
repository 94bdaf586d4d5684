"""Exercise 9.14: summing the label out of the joint leaves the Bernoulli mixture."""

from itertools import product

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(14)
K, D = 3, 4
pi, mu = np.array([0.2, 0.45, 0.35]), rng.uniform(0.1, 0.9, (K, D))
patterns = np.array(list(product([0.0, 1.0], repeat=D)))
binary = np.array(list(product([0.0, 1.0], repeat=K)))
labels = binary[binary.sum(axis=1) == 1]


def joint(x: Array, z: Array) -> float:
    components = np.where(x == 1, mu, 1 - mu).prod(axis=1)
    return float(np.prod(components**z) * np.prod(pi**z))  # (9.52), (9.53)


def claimed_marginal(x: Array) -> float:
    return float(pi @ np.prod(mu**x * (1 - mu) ** (1 - x), axis=1))  # (9.47), (9.48)


marginal = [claimed_marginal(x) for x in patterns]
summed = [sum(joint(x, z) for z in labels) for x in patterns]
too_many = [sum(joint(x, z) for z in binary) for x in patterns]

agree(r"$p(\mathbf{x}|\boldsymbol\mu,\boldsymbol\pi)$", marginal, summed, "enumeration")
disagree("a slip: summing over all binary vectors", too_many, summed, "enumeration")
