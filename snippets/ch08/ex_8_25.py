"""Exercise 8.25: the remaining marginals of the four-variable example."""

import numpy as np

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(25)
f_a, f_b, f_c = (rng.uniform(0.1, 2, shape) for shape in [(2, 3), (3, 4), (3, 5)])
A, B, C = f_a.sum(axis=0), f_b.sum(axis=1), f_c.sum(axis=1)


def claimed_x1() -> Array:
    return np.asarray(f_a @ (B * C))


def claimed_x3() -> Array:
    return np.asarray((A * C) @ f_b)


def claimed_pair() -> Array:
    return np.asarray(f_a * B * C)


joint = np.einsum("ij,jk,jl->ijkl", f_a, f_b, f_c)  # (8.73)
agree(r"$\widetilde p(x_1)$", claimed_x1(), joint.sum(axis=(1, 2, 3)), "enumeration")
agree(r"$\widetilde p(x_3)$", claimed_x3(), joint.sum(axis=(0, 1, 3)), "enumeration")
agree(r"$\widetilde p(x_1,x_2)$", claimed_pair(), joint.sum(axis=(2, 3)), "enumeration")
