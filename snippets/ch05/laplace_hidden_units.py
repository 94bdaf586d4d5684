"""Evidence and the effective number of parameters against the number of hidden units."""

from math import factorial, log

import numpy as np

from labkit import table
from prml.bayes_network_laplace import fit_evidence
from prml.network import Network

rng = np.random.default_rng(3)
X = np.concatenate([rng.uniform(-3, -0.8, 15), rng.uniform(0.8, 3, 15)])[:, None]
T = np.sin(1.5 * X) + rng.normal(0, 0.2, X.shape)
rows = []
for M in (1, 2, 3, 5, 8):
    net = Network(1, M, 1)
    runs = [fit_evidence(net, net.initial(rng), X, T, 0.1, 25, rounds=8) for _ in range(4)]
    q = max((run[-1] for run in runs), key=lambda q: q.log_evidence)
    rows.append([M, net.W, q.gamma, q.log_evidence, q.log_evidence + log(factorial(M) * 2**M)])
table(["$M$", "$W$", r"$\gamma$", "one mode", "with copies"], rows, style=".1f")
