"""Cross-entropy per point for three ways of using one classification network."""

import numpy as np
from scipy.special import expit, logit

from labkit import table
from prml.bayes_network_laplace import fit_evidence, predict_binary
from prml.network import Network, binary_cross_entropy, weight_decay


def sample(N: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    X = rng.normal(size=(N, 2))
    return X, (rng.uniform(size=N) < expit(3 * (X[:, 1] - np.sin(2 * X[:, 0]))))[:, None]


rng = np.random.default_rng(2)
X, T = sample(100, rng)
net = Network(2, 8, 1)
start = net.initial(rng)
q = fit_evidence(net, start, X, T, 0.05, error=binary_cross_entropy)[-1]
weak = net.train(start, X, T, binary_cross_entropy, penalty=weight_decay(1e-3))
rows: list[list[object]] = [[r"$\alpha=0.001$"], ["evidence, plug-in"], ["evidence, averaged"]]
for inputs, targets in [(X, T), sample(5000, rng)]:
    log_odds = [net.forward(w, inputs)[0] for w in (weak, q.w)] + [logit(predict_binary(q, inputs))]
    for row, a in zip(rows, log_odds, strict=True):
        row.append(binary_cross_entropy(a, targets)[0] / len(a))
table(["method", "training", "test"], rows, style=".2f")
