"""Basis functions. Each returns a design matrix, with one row for each input."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit

from prml.arrays import Array, checked, finite, require_positive


def polynomial(x: ArrayLike, M: int) -> Array:
    """The powers 1, x, ..., x^M of each input: (N,) -> (N, M + 1)."""
    if M < 0:
        raise ValueError(f"the order M must not be negative, not {M}")
    return np.vander(checked("x", x, None), M + 1, increasing=True)  # (1.1)


def gaussian(x: ArrayLike, mu: ArrayLike, s: float, *, bias: bool = True) -> Array:
    """A constant, then a bump of width s at each of K centres: (N, K + 1), or (N, K) if not bias.

    Scalar inputs are x (N,) with mu (K,); vector inputs are x (N, D) with mu (K, D).
    """
    require_positive(s=checked("s", s))
    x = finite("x", x)
    if x.ndim == 1:
        x, mu = x[:, None], checked("mu", mu, None)[:, None]
    x = checked("x", x, None, None)
    mu = checked("mu", mu, None, x.shape[1])
    r2 = np.zeros((len(x), len(mu)))
    with np.errstate(over="ignore"):  # an infinite distance rightly gives 0
        for x_i, mu_i in zip(x.T, mu.T, strict=True):
            r2 += ((x_i[:, None] - mu_i) / s) ** 2
    Phi = np.exp(-r2 / 2)  # (3.4)
    return with_bias(Phi) if bias else Phi


def sigmoidal(x: ArrayLike, mu: ArrayLike, s: float, *, bias: bool = True) -> Array:
    """A constant, then a step of width s at each of mu (K,): (N,) -> (N, K + 1), or (N, K)."""
    require_positive(s=checked("s", s))
    with np.errstate(over="ignore"):
        a = (checked("x", x, None)[:, None] - checked("mu", mu, None)) / s
    Phi: Array = expit(a)  # (3.5), (3.6)
    return with_bias(Phi) if bias else Phi


def with_bias(X: ArrayLike) -> Array:
    """The constant phi_0 = 1, then the columns of X: (N, D) -> (N, D + 1)."""
    X = checked("X", X, None, None)
    return np.column_stack([np.ones(len(X)), X])  # (3.1)
