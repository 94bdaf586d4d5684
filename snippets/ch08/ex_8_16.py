"""Exercise 8.16: a chain whose last node is observed."""

import numpy as np

from labkit import agree
from prml.arrays import Array
from prml.factor_graph import chain, joint_table

rng = np.random.default_rng(16)
K, N, observed = [2, 3, 4, 5, 6], 5, 2
psi = {n: rng.uniform(0.1, 2, (K[n - 2], K[n - 1])) for n in range(2, N + 1)}  # psi_{n-1,n}


def alpha(n: int) -> Array:
    return np.ones(K[0]) if n == 1 else alpha(n - 1) @ psi[n]  # (8.55), unchanged


def claimed_beta(n: int) -> Array:
    return psi[N][:, observed] if n == N - 1 else psi[n + 1] @ claimed_beta(n + 1)


def claimed_conditional(n: int) -> Array:
    return alpha(n) * claimed_beta(n) / float(alpha(N)[observed])


p = joint_table(chain(list(psi.values())))[..., observed]
p /= p.sum()
for n in range(1, N):
    direct = p.sum(axis=tuple(m - 1 for m in range(1, N) if m != n))
    agree(rf"$p(x_{n}\mid\widehat x_5)$", claimed_conditional(n), direct, "enumeration")
