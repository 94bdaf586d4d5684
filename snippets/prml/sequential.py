"""Estimates that take in one observation at a time."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from prml.arrays import Array, checked, finite, require_positive


def running_mean(X: ArrayLike) -> Array:
    """The maximum likelihood mean after each row of X: (N, D) -> (N, D)."""
    X = checked("X", X, None, None)
    means = np.empty_like(X)
    mu = np.zeros(X.shape[1])  # forgotten at the first step, whose size is 1
    for N, x in enumerate(X, start=1):
        mu = mu + (x - mu) / N  # (2.126)
        means[N - 1] = mu
    return means


def robbins_monro(
    z: Callable[[Array, Array], ArrayLike], theta: ArrayLike, data: ArrayLike, a: ArrayLike
) -> Array:
    """Seek the root of E[z(theta, x)], which must be negative below it and positive above.

    Takes N observations (N, ...) and steps a_0, ..., a_{N-1} (N,). Returns the starting
    value and the N estimates after it, (N + 1, *theta.shape).
    """
    data = np.atleast_1d(finite("data", data))
    a = checked("a", a, len(data))
    require_positive(a=a)
    path = [finite("theta", theta)]
    for x, step in zip(data, a, strict=True):
        theta = path[-1]
        path.append(theta - step * checked("z", z(theta, x), *theta.shape))  # (2.129)
    return np.array(path)
