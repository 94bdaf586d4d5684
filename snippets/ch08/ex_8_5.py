"""Exercise 8.5: the graph's independences are those of the model's joint Gaussian."""

from itertools import combinations, product

import numpy as np

from labkit import exactly
from prml.bayes_net import d_separated

rng = np.random.default_rng(85)
M, N, beta = 2, 3, 1.7
Phi, alpha = rng.normal(size=(N, M)), rng.uniform(0.5, 2, M)
w, t = [f"w{i}" for i in range(M)], [f"t{n}" for n in range(N)]
names = w + t
A = np.vstack([np.eye(M), Phi])  # (w, t) = A w + noise, by (7.79) and (7.80)
Sigma = A / alpha @ A.T + np.diag([0] * M + [1 / beta] * N)


def claimed_arrows() -> list[tuple[str, str]]:
    return list(product(w, t))


graph, model = [], []
for i, j in combinations(range(M + N), 2):
    rest = [k for k in range(M + N) if k not in (i, j)]
    for C in (C for size in range(len(rest) + 1) for C in combinations(rest, size)):
        graph.append(d_separated(claimed_arrows(), [names[i]], [names[j]], [names[k] for k in C]))
        precision = np.linalg.inv(Sigma[np.ix_([i, j, *C], [i, j, *C])])
        model.append(bool(abs(precision[0, 1]) < 1e-10))
exactly("matching verdicts", len(graph), int(np.equal(graph, model).sum()), "enumeration")
