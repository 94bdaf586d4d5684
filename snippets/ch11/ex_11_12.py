"""Exercise 11.12: Gibbs sampling on two separated discs, exactly, on a grid."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

z1, z2 = np.meshgrid(np.linspace(0, 4, 41), np.linspace(0, 3.6, 37), indexing="ij")
in_A = 1.0 * (np.hypot(z1 - 1.1, z2 - 1.0) < 0.8)
in_B = 1.0 * (np.hypot(z1 - 3.0, z2 - 2.7) < 0.6)


def claimed_limit(lam: float) -> Array:
    return np.asarray(lam * in_A / in_A.sum() + (1 - lam) * in_B / in_B.sum())


def run(start: Array, density: Array, sweeps: int) -> Array:
    """The distribution of the state: each update keeps a marginal and replaces a conditional."""
    q = start
    for axis in [0, 1] * sweeps:
        total = density.sum(axis=axis, keepdims=True)
        conditional = np.divide(density, total, out=np.zeros_like(density), where=total > 0)
        q = q.sum(axis=axis, keepdims=True) * conditional
    return q


p = (in_A + in_B) / (in_A + in_B).sum()
start = np.zeros_like(p)
start[7, 12], start[33, 25] = 0.23, 0.77  # one point of A and one of B
end = run(start, p, 60)
occupied = p > 0

agree(r"the limit, for $\lambda=0.23$", claimed_limit(0.23)[occupied], end[occupied], "enumeration")
disagree("probability of $A$: target, chain", np.sum(p * in_A), np.sum(end * in_A), "enumeration")

# Move B down until the two shadows on the z_2 axis overlap.
lowered = np.roll(in_B, -12, axis=1)
p = (in_A + lowered) / (in_A + lowered).sum()
start[7, 12], start[33, 25] = 1, 0
end = run(start, p, 300)
agree("the same, with overlapping shadows", np.sum(p * in_A), np.sum(end * in_A), "enumeration")
