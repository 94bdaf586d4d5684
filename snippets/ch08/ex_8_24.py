"""Exercise 8.24: a factor times its incoming messages."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array
from prml.factor_graph import FactorGraph, joint_table, sum_product

rng = np.random.default_rng(24)
K = {"a": 2, "b": 3, "c": 4, "d": 5, "e": 2}
scopes = {"f": "ab", "g": "bcd", "h": "ae", "k": "b"}
graph = FactorGraph({f: (s, rng.uniform(0.1, 2, [K[x] for x in s])) for f, s in scopes.items()})
mu = {link: np.exp(m) for link, m in sum_product(graph).log_messages.items()}


def claimed_marginal() -> Array:
    return graph.tables["f"] * mu["a", "f"][:, None] * mu["b", "f"]  # (8.72)


direct = joint_table(graph).sum(axis=(2, 3, 4))
agree("$Zp(a,b)$", claimed_marginal(), direct, "enumeration")

# The new leaf z has one state for each pair (a, b).
factors = {f: (s, graph.tables[f]) for f, s in scopes.items()}
factors["f"] = ("abz", graph.tables["f"][..., None] * np.eye(6).reshape(2, 3, 6))
p_z = sum_product(FactorGraph(factors)).marginals["z"]
agree("$p(z)$", p_z, direct.ravel() / direct.sum(), "enumeration")

slip = graph.tables["f"] * np.outer(direct.sum(axis=1), direct.sum(axis=0))
disagree("a slip: marginals for messages", slip / slip.sum(), direct / direct.sum(), "enumeration")
