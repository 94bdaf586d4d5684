"""The cell classifier on the irises, as inputs of pure noise are added to the two useful ones."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from labkit.data import iris
from prml.arrays import Array
from prml.cell_vote import EMPTY, cell_vote
from prml.model_selection import Indices, cross_validate, make_folds

rng = np.random.default_rng(4)
measurements, t = iris()
petals = measurements[:, 2:]
useful = (petals - petals.min(axis=0)) / np.ptp(petals, axis=0)


def shares(D: int) -> Array:
    """How often a held-out flower is classified correctly, and how often its cell is empty."""
    X = np.hstack([useful, rng.random((len(t), D - 2))])

    def outcome(train: Indices, held_out: Indices) -> Array:
        answer = cell_vote(X[train], t[train], X[held_out], 3)
        return np.column_stack([answer == t[held_out], answer == EMPTY]).astype(float)

    return np.asarray(cross_validate(outcome, make_folds(len(t), 10, rng)).mean(axis=0))


dimensions = range(2, 11)
correct, empty = np.mean([[shares(D) for D in dimensions] for _ in range(10)], axis=0).T

fig, ax = figure()
ax.plot(dimensions, correct, "o-", color=BLUE, label="correct")
ax.plot(dimensions, empty, "s--", color=RED, label="in an empty cell")
ax.set(xlabel="$D$", ylabel="share of held-out flowers", ylim=(-0.03, 1.03))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
