"""Exercise 8.23: the two messages on any link multiply to the marginal."""

import numpy as np

from labkit import agree
from prml.arrays import Array
from prml.factor_graph import FactorGraph, joint_table, sum_product

rng = np.random.default_rng(23)
K = {"a": 2, "b": 3, "c": 4, "d": 5}
scopes = {"f1": "abc", "f2": "cd", "f3": "c", "f4": "a"}
graph = FactorGraph({f: (s, rng.uniform(0.1, 2, [K[x] for x in s])) for f, s in scopes.items()})
mu = {link: np.exp(m) for link, m in sum_product(graph).log_messages.items()}


def claimed_marginal(x: str, f: str) -> Array:
    return np.asarray(mu[f, x] * mu[x, f])


for x in K:
    direct = np.einsum(f"abcd->{x}", joint_table(graph))
    claimed = [claimed_marginal(x, f) for f in graph.ne[x]]
    agree(f"$Zp({x})$", claimed, [direct] * len(claimed), "enumeration")
