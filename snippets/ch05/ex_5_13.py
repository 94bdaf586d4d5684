"""Exercise 5.13: how many independent numbers a quadratic model holds."""

import numpy as np

from labkit import exactly

rng = np.random.default_rng(513)


def claimed_count(W: int) -> float:
    return W * (W + 3) / 2


for W in (2, 5, 9):
    # Row n maps all W + W^2 entries of b and H, with no symmetry imposed, to the value at point n.
    steps = rng.normal(size=(200, W))
    design = np.array([np.append(d, np.outer(d, d) / 2) for d in steps])
    exactly(f"$W={W}$", claimed_count(W), int(np.linalg.matrix_rank(design)), "matrix rank")
