"""The naive classifier of Section 1.4: cut the inputs into cells, and vote within each."""

from collections import Counter, defaultdict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prml.arrays import Array, checked

EMPTY = -1


def cell_vote(X: ArrayLike, t: ArrayLike, X_new: ArrayLike, B: int) -> NDArray[np.int64]:
    """The commonest class in the cell of each row of X_new (L, D), or EMPTY if there is none.

    X (N, D) lies in the unit cube, which is cut into B^D cells; t (N,) holds classes 0, 1, ...
    A tie goes to the class met first in t. Only occupied cells are stored, so D may be large.
    """
    X = checked("X", X, None, None)
    X_new = checked("X_new", X_new, None, X.shape[1])
    classes = checked("t", t, len(X))
    if (classes < 0).any() or (classes % 1).any():
        raise ValueError("t must hold whole numbers from 0 upwards")
    votes: defaultdict[bytes, Counter[int]] = defaultdict(Counter)
    for cell, k in zip(_cells(X, B), classes, strict=True):
        votes[cell][int(k)] += 1
    winner = {cell: count.most_common(1)[0][0] for cell, count in votes.items()}
    return np.array([winner.get(cell, EMPTY) for cell in _cells(X_new, B)], dtype=np.int64)


def _cells(X: Array, B: int) -> list[bytes]:
    if B < 1 or B % 1:
        raise ValueError(f"B must be a positive whole number, not {B}")
    if ((X < 0) | (X > 1)).any():
        raise ValueError("every input must lie between 0 and 1")
    return [row.tobytes() for row in np.minimum(X * B, B - 1).astype(np.int64)]
