"""Exercise 8.21: the marginal of the variables of one factor."""

import numpy as np

from labkit import agree
from prml.arrays import Array
from prml.factor_graph import FactorGraph, joint_table, sum_product

rng = np.random.default_rng(21)
K = {"a": 2, "b": 3, "c": 4, "d": 5, "e": 2, "g": 3}
scopes = {"f_1": "abc", "f_2": "cd", "f_3": "ce", "f_4": "eg", "f_5": "a"}
tables = {f: rng.uniform(0.1, 2, [K[x] for x in s]) for f, s in scopes.items()}
graph = FactorGraph({f: (s, tables[f]) for f, s in scopes.items()})
mu = {link: np.exp(m) for link, m in sum_product(graph).log_messages.items()}


def claimed_marginal(f: str) -> Array:
    s = scopes[f]
    return np.asarray(np.einsum(f"{s},{','.join(s)}->{s}", tables[f], *(mu[x, f] for x in s)))


for f, s in scopes.items():
    direct = np.einsum(f"abcdeg->{s}", joint_table(graph))
    agree(f"$Zp({','.join(s)})$", claimed_marginal(f), direct, "enumeration")
