"""Posterior probabilities of four directed graphs, on data drawn from a chain."""

import numpy as np
from scipy.special import betaln, softmax

from labkit import table
from prml.arrays import Array

# For each graph, the variables that are not parents of x_2 and of x_3, as axes of the counts.
graphs = {
    "no links": ((0,), (0, 1)),
    "one link": ((), (0, 1)),
    "chain": ((), (0,)),
    "complete": ((), ()),
}


def log_evidence(counts: Array, omit_2: tuple[int, ...], omit_3: tuple[int, ...]) -> float:
    """One beta integral for each node and each setting of its parents."""
    nodes = [counts.sum(axis=(1, 2)), counts.sum(axis=(*omit_2, 2)), counts.sum(axis=omit_3)]
    return float(sum(betaln(n[..., 0] + 1, n[..., 1] + 1).sum() for n in nodes))


psi = np.array([[3, 1], [1, 3]])
p = np.einsum("ab,bc->abc", psi, psi) / 32
rng = np.random.default_rng(84)
rows = []
for N in (10, 100, 1000, 10000):
    data_sets = rng.multinomial(N, p.ravel(), size=500).reshape(-1, 2, 2, 2).astype(float)
    scores = [[log_evidence(counts, *omit) for omit in graphs.values()] for counts in data_sets]
    rows.append([N, *softmax(scores, axis=1).mean(axis=0)])  # (8.103)
table(["N", *graphs], rows, style=".2f")
