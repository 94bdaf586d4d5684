"""Exercise 8.17: given x3, the value of x5 says nothing about x2."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array
from prml.factor_graph import chain, joint_table

rng = np.random.default_rng(17)
psi12, psi23, psi34, psi45 = (rng.uniform(0.2, 2, (K, K + 1)) ** 3 for K in range(2, 6))


def claimed_conditional(x3: int) -> Array:
    product = psi12.sum(axis=0) * psi23[:, x3]
    return np.asarray(product / product.sum())


p = joint_table(chain([psi12, psi23, psi34, psi45])).sum(axis=(0, 3))  # axes x2, x3, x5
claimed = [[claimed_conditional(x3) for _ in range(6)] for x3 in range(4)]
agree(r"$p(x_2\mid x_3,x_5)$", claimed, np.moveaxis(p / p.sum(axis=0), 0, -1), "enumeration")

q = p.sum(axis=1) / p.sum(axis=(0, 1))
disagree(r"$p(x_2\mid x_5=0),\ p(x_2\mid x_5=1)$", q[:, 0], q[:, 1], "enumeration")
