"""Three graphs fitted to samples from a distribution that is nearly a chain."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.arrays import Array

rng = np.random.default_rng(813)
M, K, runs = 5, 3, 30
step = 0.1 + 0.7 * np.eye(K)
chain = np.einsum("ab,bc,cd,de->abcde", step, step, step, step) / K
p = 0.8 * chain + 0.2 * rng.dirichlet(np.ones(K**M)).reshape(chain.shape)


def fit(counts: Array, m: int) -> Array:
    """The product (8.5) when each node has the m nodes before it as parents."""
    q = np.ones_like(counts)
    for k in range(M):
        unused = tuple(j for j in range(M) if not k - m <= j <= k)
        table = counts.sum(axis=unused, keepdims=True) + 1  # a uniform Dirichlet prior per row
        q = q * table / table.sum(axis=k, keepdims=True)
    return q


sizes = [10, 30, 100, 300, 1000, 3000, 10_000, 30_000]
data = [rng.multinomial(N, p.ravel(), runs).reshape(runs, *p.shape).astype(float) for N in sizes]
graphs = [(0, "no arrows", GREEN, "^:"), (1, "chain", BLUE, "o-"), (4, "all arrows", RED, "s--")]
fig, ax = figure()
for m, label, colour, style in graphs:
    kl = [np.mean([(p * np.log(p / fit(counts, m))).sum() for counts in sets]) for sets in data]
    ax.loglog(sizes, kl, style, color=colour, label=label)
ax.set(xlabel="$N$", ylabel=r"$\mathrm{KL}(p\,\Vert\,q)$")
ax.legend(loc="lower left")
plt.show()
