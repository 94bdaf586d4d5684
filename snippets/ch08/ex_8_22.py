"""Exercise 8.22: the marginal of a connected set of variables."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array
from prml.factor_graph import FactorGraph, joint_table, sum_product

rng = np.random.default_rng(22)
K = {"a": 2, "b": 3, "c": 4, "d": 5, "e": 2, "g": 3, "h": 4}
scopes = {"f1": "abc", "f2": "cd", "f3": "de", "f4": "eg", "f5": "bh", "f6": "c"}
tables = {f: rng.uniform(0.2, 2, [K[x] for x in s]) ** 2 for f, s in scopes.items()}
graph = FactorGraph({f: (s, tables[f]) for f, s in scopes.items()})
mu = {link: np.exp(m) for link, m in sum_product(graph).log_messages.items()}


def claimed_marginal(A: str) -> Array:
    S = [f for f, s in scopes.items() if len(set(s) & set(A)) >= 2]
    terms = [(scopes[f], tables[f]) for f in S]
    terms += [(x, mu[x, f]) for f in S for x in scopes[f] if x not in A]
    terms += [(x, mu[f, x]) for x in A for f in graph.ne[x] if f not in S]
    axes, arrays = zip(*terms, strict=True)
    return np.asarray(np.einsum(f"{','.join(axes)}->{A}", *arrays))


def enumerated(A: str) -> Array:
    return np.asarray(np.einsum(f"abcdegh->{A}", joint_table(graph)))


for A in ("c", "cde", "acd", "bcdh"):
    agree(f"$Zp({','.join(A)})$", claimed_marginal(A), enumerated(A), "enumeration")
wrong, right = claimed_marginal("aceg"), enumerated("aceg")
disagree("two separate pairs", wrong / wrong.sum(), right / right.sum(), "enumeration")
