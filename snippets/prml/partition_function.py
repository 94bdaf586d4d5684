"""Estimates of partition functions, all returned as logarithms.

An energy maps L states (L, D) to (L,). The states may be discrete or continuous.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import logsumexp

from prml.arrays import Array, checked, require_count
from prml.sampling import Conditional, log_normaliser_ratio

Energy = Callable[[Array], ArrayLike]
LogTransition = Callable[[Array, Array], ArrayLike]  # from (L, D), to (N, D) -> ln T (L, N)
Update = Callable[[float, Array, np.random.Generator], ArrayLike]  # alpha, (L, D), rng -> (L, D)


class Chained(NamedTuple):
    """Two estimates of ln(Z_m / Z_1) for m = 1, ..., M, both (M,); and each chain's log weight."""

    linked: Array  # the product of the averages, (11.74)
    annealed: Array  # the average of the products, whose exponential is unbiased (Neal, 2001)
    log_weights: Array  # (L,)


def log_partition_ratio(E: Energy, G: Energy, z: ArrayLike) -> float:
    """ln(Z_E / Z_G), from draws z (L, D) of p_G. E may be +inf, but G may not."""
    z = checked("z", z, None, None)
    return log_normaliser_ratio(checked("G", G(z), len(z)) - _energies("E", E, z))  # (11.72)


def log_partition_from_chain(
    E: Energy,
    states: ArrayLike,
    draw_T: Conditional,
    log_T: LogTransition,
    N: int,
    rng: np.random.Generator,
) -> float:
    """ln Z_E, from N fresh draws, each one step of T away from one of the states (L, D).

    T must be normalised, and reach wherever p_E is positive. For continuous states it must have
    a density, which a step that can be rejected does not.
    """
    states = checked("states", states, None, None)
    L, D = states.shape
    require_count(L=L, N=N)

    def G(z: Array) -> Array:
        terms = np.asarray(log_T(states, z), dtype=np.float64)
        if terms.shape != (L, N):
            raise ValueError(f"log_T must return shape {(L, N)}, not {terms.shape}")
        return np.asarray(np.log(L) - logsumexp(terms, axis=0))  # (11.73), with Z_G = 1

    z = checked("draw_T", draw_T(states[rng.integers(L, size=N)], rng), N, D)
    return log_partition_ratio(E, G, z)


def chaining(
    E_1: Energy,
    E_M: Energy,
    z: ArrayLike,
    alphas: ArrayLike,
    update: Update,
    rng: np.random.Generator,
) -> Chained:
    """Carry L chains from draws z (L, D) of p_1 through alphas (M,), which rise from 0 to 1.

    `update(alpha, z, rng)` must leave the distribution of (11.75) invariant, row by row.
    Both energies must be finite.
    """
    z, alphas = checked("z", z, None, None), _schedule(alphas)
    L, D = z.shape
    log_weights, linked, annealed = np.zeros(L), [0.0], [0.0]
    for m, delta in enumerate(np.diff(alphas)):
        if m > 0:
            z = checked("update", update(float(alphas[m]), z, rng), L, D)
        log_r = -delta * (checked("E_M", E_M(z), L) - checked("E_1", E_1(z), L))  # (11.75)
        linked.append(linked[-1] + log_normaliser_ratio(log_r))  # (11.72), (11.74)
        log_weights = log_weights + log_r
        annealed.append(log_normaliser_ratio(log_weights))
    return Chained(np.array(linked), np.array(annealed), log_weights)


def _energies(name: str, E: Energy, z: Array) -> Array:
    values = np.asarray(E(z), dtype=np.float64)
    checked(name, np.where(np.isposinf(values), 0.0, values), len(z))
    return values


def _schedule(alphas: ArrayLike) -> Array:
    alphas = checked("alphas", alphas, None)
    if len(alphas) < 2 or alphas[0] != 0 or alphas[-1] != 1 or (np.diff(alphas) <= 0).any():
        raise ValueError("alphas must rise strictly from 0 to 1")
    return alphas
