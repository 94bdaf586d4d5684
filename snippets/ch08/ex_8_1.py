"""Exercise 8.1: summing out the last node leaves the network of the others."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(81)
p1, p2 = rng.dirichlet(np.ones(2)), rng.dirichlet(np.ones(3), 2)
p3, p4 = rng.dirichlet(np.ones(5), 2), rng.dirichlet(np.ones(4), (3, 5))
p = np.einsum("a,ab,ac,bcd->abcd", p1, p2, p3, p4)


def claimed_marginal() -> Array:
    return np.asarray(p1[:, None, None] * p2[:, :, None] * p3[:, None, :])


def claimed_total() -> float:
    return 1.0


agree("$p(x_1,x_2,x_3)$", claimed_marginal(), p.sum(axis=3), "enumeration")
agree(r"$\sum p(\mathbf{x})$", claimed_total(), p.sum(), "enumeration")
copy = np.array([[0.9, 0.1], [0.1, 0.9]])
disagree(r"$\sum p(a|b)p(b|a)$", (copy * copy.T).sum(), claimed_total(), "enumeration")
