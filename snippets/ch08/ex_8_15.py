"""Exercise 8.15: the marginal of two neighbours in a chain."""

import numpy as np

from labkit import agree
from prml.arrays import Array
from prml.factor_graph import chain, joint_table

rng = np.random.default_rng(15)
K = [2, 3, 4, 5, 6]
psi = {n: rng.uniform(0.1, 2, (K[n - 2], K[n - 1])) for n in range(2, 6)}  # psi_{n-1,n}


def alpha(n: int) -> Array:
    return np.ones(K[0]) if n == 1 else alpha(n - 1) @ psi[n]  # (8.55)


def beta(n: int) -> Array:
    return np.ones(K[-1]) if n == 5 else psi[n + 1] @ beta(n + 1)  # (8.57)


def claimed_pair(n: int) -> Array:
    Z = float(alpha(n) @ beta(n))
    return alpha(n - 1)[:, None] * psi[n] * beta(n) / Z  # (8.58)


p = joint_table(chain(list(psi.values())))
p /= p.sum()
for n in psi:
    direct = p.sum(axis=tuple(m - 1 for m in range(1, 6) if m not in (n - 1, n)))
    agree(f"$p(x_{n - 1},x_{n})$", claimed_pair(n), direct, "enumeration")
