"""Class labels. The book's classes C_1, ..., C_K are the integers 0, ..., K - 1 in code."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prml.arrays import Array, checked

Labels = NDArray[np.int64]


def checked_labels(labels: ArrayLike, N: int | None = None, K: int | None = None) -> Labels:
    """`labels` as integers (N,) from 0 to K - 1. None leaves the length or the top label free.

    Booleans and whole floats are accepted.
    """
    values = checked("labels", labels, N)
    if len(values) == 0:
        raise ValueError("labels must not be empty")
    if (values != np.round(values)).any() or values.min() < 0 or values.max() > 2**53:
        raise ValueError("labels must be whole numbers, counted from 0")
    if K is not None and values.max() >= K:
        raise ValueError(f"labels must lie between 0 and {K - 1}, but one is {values.max():.0f}")
    return values.astype(np.int64)


def one_of_k(labels: ArrayLike, K: int | None = None) -> Array:
    """The targets T (N, K) for labels (N,). By default K is the largest label plus one."""
    labels = checked_labels(labels, K=K)
    T = np.zeros((len(labels), int(labels.max()) + 1 if K is None else K))
    T[np.arange(len(labels)), labels] = 1  # (4.1)
    return T


def class_counts(labels: ArrayLike, K: int | None = None) -> Labels:
    """N_k as (K,), for methods that need at least two classes and a point in every one."""
    labels = checked_labels(labels, K=K)
    present, counts = np.unique(labels, return_counts=True)
    K = int(labels.max()) + 1 if K is None else K
    if len(present) < K:
        missing = np.setdiff1d(np.arange(len(present) + 1), present)[0]
        raise ValueError(f"class {missing} has no points")
    if K < 2:
        raise ValueError("labels must hold at least two classes")
    return counts.astype(np.int64)
