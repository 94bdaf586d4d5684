"""Fully factorised EP on the tree (10.225), against a sum over all sixteen states."""

import numpy as np

from labkit import table
from prml.expectation_propagation import propagate_on_graph

f_a, f_b, f_c = [[4, 1], [1, 2]], [[3, 1], [1, 1]], [[1, 2], [5, 2]]
factors = [((0, 1), f_a), ((1, 2), f_b), ((1, 3), f_c)]
joint = np.einsum("ij,jk,jl->ijkl", f_a, f_b, f_c)

rows = [
    (name, *(q[1] for q in propagate_on_graph(factors, sweeps=sweeps).marginals))
    for name, sweeps in [("one sweep", 1), ("two sweeps", 2)]
]
exact = [joint.take(1, axis=k).sum() / joint.sum() for k in range(4)]
table(["", "$x_1$", "$x_2$", "$x_3$", "$x_4$"], [*rows, ("exact", *exact)], style=".3f")
