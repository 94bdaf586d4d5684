"""Exercise 1.22: the loss matrix with zeros on the diagonal and ones elsewhere."""

import numpy as np

from labkit import agree, agree_sampled, exactly
from prml.arrays import Array
from prml.decision import Decisions

rng = np.random.default_rng(22)
K, inputs = 4, 7
L = 1 - np.eye(K)
p_x, P = rng.dirichlet(np.full(inputs, 3)), rng.dirichlet(np.ones(K), inputs)


def claimed_loss(P: Array) -> Array:
    return 1 - P


def claimed_decision(P: Array) -> Decisions:
    return np.asarray(np.argmax(P, axis=1))


loss = np.array([[sum(L[k, j] * p[k] for k in range(K)) for j in range(K)] for p in P])  # (1.81)
decision = claimed_decision(P)
agree(r"$\sum_kL_{kj}\,p(\mathcal{C}_k\mid\mathbf{x})$", claimed_loss(P), loss, "direct evaluation")
exactly("decisions", decision.tolist(), loss.argmin(axis=1).tolist(), "enumeration")

# Draw cases and count the mistakes, with no loss matrix in sight.
x, truth = np.divmod(rng.choice(inputs * K, 200_000, p=(p_x[:, None] * P).ravel()), K)
expected_loss = p_x @ claimed_loss(P)[np.arange(inputs), decision]
agree_sampled("expected loss against error rate", expected_loss, decision[x] != truth)
