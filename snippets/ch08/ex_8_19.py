"""Exercise 8.19: on a chain, sum-product sends the forward and backward messages."""

import numpy as np

from labkit import agree
from prml.arrays import Array
from prml.factor_graph import chain, joint_table, sum_product

rng = np.random.default_rng(19)
K = [2, 3, 4, 5, 6]
psi = {n: rng.uniform(0.1, 2, (K[n - 2], K[n - 1])) for n in range(2, 6)}  # psi_{n-1,n}


def claimed_alpha(n: int) -> Array:
    return np.ones(K[0]) if n == 1 else claimed_alpha(n - 1) @ psi[n]  # (8.55)


def claimed_beta(n: int) -> Array:
    return np.ones(K[-1]) if n == 5 else psi[n + 1] @ claimed_beta(n + 1)  # (8.57)


graph = chain(list(psi.values()))
mu = {link: np.exp(m) for link, m in sum_product(graph).log_messages.items()}
for n in (2, 3, 4):
    agree(rf"$\mu_\alpha(x_{n})$", claimed_alpha(n), mu[f"psi{n - 1}", f"x{n}"], "sum-product")
    agree(rf"$\mu_\beta(x_{n})$", claimed_beta(n), mu[f"psi{n}", f"x{n}"], "sum-product")
products = np.concatenate([claimed_alpha(n) * claimed_beta(n) for n in range(1, 6)])
direct = np.concatenate([np.einsum(f"abcde->{x}", joint_table(graph)) for x in "abcde"])
agree("$Zp(x_n)$", products, direct, "enumeration")
