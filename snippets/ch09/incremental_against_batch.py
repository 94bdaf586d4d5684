"""Batch and incremental EM on Old Faithful, from the same poor start."""

from itertools import pairwise

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from labkit.data import old_faithful
from prml.gaussian_mixture import Mixture, e_step, em
from prml.incremental_em import IncrementalEM, lower_bound

X = old_faithful()
X = (X - X.mean(axis=0)) / X.std(axis=0)
start = Mixture(np.full(2, 0.5), np.array([[-1.0, 0.5], [1.0, -0.5]]), np.array([np.eye(2)] * 2))
path = em(X, start, tolerance=0, max_iterations=14).path
batch = [lower_bound(X, e_step(X, old), new) for old, new in pairwise(path)]

state = IncrementalEM(X, start)  # the first pass
passes, bound = [1.0], [lower_bound(X, state.gamma, state.theta)]
order = np.random.default_rng(0).permutation(len(X))
for visits, m in enumerate(np.tile(order, 13), start=1):
    state.visit(m)
    if visits % 34 == 0:
        passes.append(1 + visits / len(X))
        bound.append(lower_bound(X, state.gamma, state.theta))

fig, ax = figure()
ax.plot(passes, bound, color=BLUE, label="incremental")
ax.plot(range(1, 15), batch, "o--", color=RED, lw=1, label="batch")
ax.set(xlabel="passes through the data", ylabel=r"$\mathcal{L}(q,\boldsymbol{\theta})$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
