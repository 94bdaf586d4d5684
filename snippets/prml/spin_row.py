"""A row of D spins, each +1 or -1, whose energy is J for every pair of unlike neighbours.

Its partition function is known, which makes it a test for methods that estimate one.
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit

from prml.arrays import Array, checked, require_count


def energy(z: ArrayLike, J: float) -> Array:
    """(L, D) -> (L,)."""
    z = _spins(z)
    return np.asarray(checked("J", J) * np.sum(z[:, 1:] != z[:, :-1], axis=1))


def log_partition(D: int, J: float) -> float:
    """ln Z: the first spin is free, and each later one copies its neighbour or pays J."""
    require_count(D=D)
    return float(np.log(2) + (D - 1) * np.logaddexp(0, -checked("J", J)))


def sample(D: int, J: float, L: int, rng: np.random.Generator) -> Array:
    """L exact draws (L, D). J = 0 gives the uniform distribution."""
    require_count(D=D, L=L)
    chance = np.append(0.5, np.full(D - 1, expit(-checked("J", J))))
    return np.cumprod(np.where(rng.random((L, D)) < chance, -1.0, 1.0), axis=1, dtype=np.float64)


def gibbs_sweep(z: ArrayLike, J: float, rng: np.random.Generator) -> Array:
    """(L, D) -> (L, D). Redraws the even places, of which no two are neighbours, then the odd."""
    z = _spins(z).copy()
    for first in (0, 1):
        a = _log_odds(z, J)[:, first::2]
        z[:, first::2] = np.where(rng.random(a.shape) < expit(a), 1.0, -1.0)
    return z


def log_sweep(old: ArrayLike, new: ArrayLike, J: float) -> Array:
    """ln T (L, N) of one `gibbs_sweep`, from each row of old (L, D) to each row of new (N, D)."""
    old = _spins(old)
    new = _spins(checked("new", new, None, old.shape[1]))
    # A spin s with log odds a has ln p = s a / 2 - ln(2 cosh(a / 2)).
    even, odd = _log_odds(old, J)[:, ::2] / 2, _log_odds(new, J)[:, 1::2] / 2
    log_even = even @ new[:, ::2].T - np.logaddexp(even, -even).sum(axis=1, keepdims=True)
    log_odd = np.sum(odd * new[:, 1::2] - np.logaddexp(odd, -odd), axis=1)
    return np.asarray(log_even + log_odd)


def _log_odds(z: Array, J: float) -> Array:
    """Of each spin being +1, given its neighbours."""
    neighbours = np.zeros_like(z)
    neighbours[:, 1:] += z[:, :-1]
    neighbours[:, :-1] += z[:, 1:]
    return np.asarray(checked("J", J) * neighbours)


def _spins(z: ArrayLike) -> Array:
    z = checked("z", z, None, None)
    if (np.abs(z) != 1).any():
        raise ValueError("every spin must be +1 or -1")
    return z
