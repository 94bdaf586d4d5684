"""Estimates of how well a model will do on data that it was not fitted to."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prml.arrays import Array, finite

Indices = NDArray[np.intp]


def make_folds(N: int, S: int, rng: np.random.Generator | None) -> list[Indices]:
    """Deal the indices 0, ..., N - 1 into S folds whose sizes differ by at most one.

    S = N is leave-one-out. With rng = None the folds are consecutive blocks, which suits data
    in time order but not data sorted by input or by class.
    """
    if not 2 <= S <= N or S % 1 or N % 1:
        raise ValueError(f"S and N must be whole numbers with 2 <= S <= N, not {S} and {N}")
    order = np.arange(int(N)) if rng is None else rng.permutation(int(N))
    return [np.sort(fold) for fold in np.array_split(order, int(S))]


def cross_validate(
    loss: Callable[[Indices, Indices], ArrayLike], folds: Sequence[Indices]
) -> Array:
    """The loss (N, ...) at each point, under the model fitted without that point's fold.

    `loss(train, held_out)` fits on the points `train`, and returns one row of losses for each
    point of `held_out`. A row may hold one loss per candidate. The score is the mean over axis 0.
    """
    N = _count_points(folds)
    losses = []
    for held_out in folds:
        train = np.delete(np.arange(N), held_out)
        rows = np.asarray(loss(train, held_out), dtype=np.float64)
        # Infinity is a fair loss for a point given probability zero; NaN would win an argmin.
        if rows.shape[:1] != (len(held_out),) or np.isnan(rows).any():
            raise ValueError("loss must return one row, free of NaN, for each held-out point")
        losses.append(rows)
    in_data_order: Array = np.concatenate(losses)[np.argsort(np.concatenate(folds))]
    return in_data_order


def standard_error(losses: ArrayLike) -> Array:
    """The standard error of the mean over axis 0: (N, ...) -> (...).

    It treats the rows as independent. Cross-validated losses share training data, so for them
    it is only a rough guide. To compare two models, pass the differences of their losses.
    """
    rows = finite("losses", losses)
    if rows.ndim == 0 or len(rows) < 2:
        raise ValueError("a standard error needs at least two rows")
    return np.asarray(rows.std(axis=0, ddof=1) / np.sqrt(len(rows)), dtype=np.float64)


def aic(log_likelihood: float, M: int) -> float:
    """Akaike's criterion, for the maximised log likelihood of a model with M free parameters.

    Larger is better. Most other software reports -2 times this.
    """
    if M < 0:
        raise ValueError(f"the number of parameters must not be negative, not {M}")
    return float(finite("log_likelihood", log_likelihood)) - M  # (1.73)


def _count_points(folds: Sequence[Indices]) -> int:
    """N, provided that the folds hold each of 0, ..., N - 1 exactly once."""
    if len(folds) < 2 or any(np.ndim(fold) != 1 or len(fold) == 0 for fold in folds):
        raise ValueError("there must be at least two folds, each a non-empty array of indices")
    held = np.sort(np.concatenate(folds))
    if held.dtype.kind not in "iu" or not np.array_equal(held, np.arange(len(held))):
        raise ValueError("the folds must hold each of the indices 0, ..., N - 1 exactly once")
    return len(held)
