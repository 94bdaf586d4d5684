"""Hybrid Monte Carlo: leapfrog steps, corrected by the Metropolis rule.

The target is exp(-E(z)) up to a constant, and E may be +inf. States lie along the last axis: E maps
(..., D) to (...), and grad_E maps (..., D) to (..., D). Any leading axes hold independent chains.
A path that overflows is rejected, so both functions should pass NaN and infinity on, not raise.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prml.arrays import Array, checked, finite, require_count, require_positive
from prml.mcmc import Chain

Energy = Callable[[Array], ArrayLike]


class Move(NamedTuple):
    """The next state and the candidate (..., D); whether it was accepted, and the rise in H (...).

    The rise is +inf if the path overflowed or ended where the density is zero.
    """

    z: Array
    candidate: Array
    accepted: NDArray[np.bool_]
    rise: Array


def hamiltonian(E: Energy, z: Array, r: Array) -> Array:
    """H (...), given positions z and momenta r (..., D)."""
    K = np.sum(r**2, axis=-1) / 2  # (11.56)
    return np.asarray(_shaped("E", E(z), z.shape[:-1]) + K)  # (11.57)


def leapfrog(
    grad_E: Energy, z: ArrayLike, r: ArrayLike, epsilon: ArrayLike, L: int
) -> tuple[Array, Array]:
    """z and r (..., D) after L steps. A negative epsilon runs time backwards."""
    z, epsilon = finite("z", z), finite("epsilon", epsilon)
    r = checked("r", r, *z.shape)
    require_count(L=L)
    half = epsilon / 2
    slope = _shaped("grad_E", grad_E(z), z.shape)
    for _ in range(L):
        r = r - half * slope  # (11.64)
        z = z + epsilon * r  # (11.65)
        slope = np.asarray(grad_E(z))  # serves the next step too
        r = r - half * slope  # (11.66)
    return z, r


def leapfrog_path(
    grad_E: Energy, z: ArrayLike, r: ArrayLike, epsilon: float, L: int
) -> tuple[Array, Array]:
    """As `leapfrog`, but z and r (L + 1, ..., D) hold the start and every step."""
    require_count(L=L)
    states = [(finite("z", z), finite("r", r))]
    for _ in range(L):
        states.append(leapfrog(grad_E, *states[-1], epsilon, 1))
    return np.array([z for z, _ in states]), np.array([r for _, r in states])


def hybrid_step(
    E: Energy,
    grad_E: Energy,
    z: ArrayLike,
    epsilon: float,
    L: int,
    rng: np.random.Generator,
    jitter: float = 0.2,
) -> Move:
    """One iteration from z (..., D): L leapfrog steps of size epsilon (1 +- jitter)."""
    z = _states(z, epsilon, jitter)
    chains = z.shape[:-1]
    r = rng.standard_normal(z.shape)  # a Gibbs step on (11.63)
    H = finite("E at the start", hamiltonian(E, z, r))
    size = epsilon * rng.uniform(1 - jitter, 1 + jitter, (*chains, 1))
    step = np.where(rng.random(size.shape) < 0.5, size, -size)  # forwards or backwards
    with np.errstate(over="ignore", invalid="ignore"):  # an unstable path may overflow
        z_star, r_star = leapfrog(grad_E, z, r, step, L)
        rise = hamiltonian(E, z_star, r_star) - H
    rise = np.where(np.isfinite(rise) & np.isfinite(z_star).all(axis=-1), rise, np.inf)
    log_u = -rng.standard_exponential(chains)  # u is uniform on (0, 1)
    accepted = np.asarray(log_u < -rise)  # (11.67)
    return Move(np.where(accepted[..., None], z_star, z), z_star, accepted, rise)


def hybrid_monte_carlo(
    E: Energy,
    grad_E: Energy,
    start: ArrayLike,
    epsilon: float,
    L: int,
    iterations: int,
    rng: np.random.Generator,
    jitter: float = 0.2,
) -> Chain:
    """Repeat `hybrid_step`. The run z is (iterations + 1, ..., D) and begins with `start`."""
    require_count(iterations=iterations)
    first = _states(start, epsilon, jitter)
    z = np.repeat(first[None], iterations + 1, axis=0)
    candidates = np.empty_like(z[1:])
    accepted = np.zeros(candidates.shape[:-1], dtype=bool)
    for i in range(iterations):
        move = hybrid_step(E, grad_E, z[i], epsilon, L, rng, jitter)
        z[i + 1], candidates[i], accepted[i] = move.z, move.candidate, move.accepted
    return Chain(z, candidates, accepted)


def _states(z: ArrayLike, epsilon: float, jitter: float) -> Array:
    require_positive(epsilon=epsilon)
    if not 0 <= jitter < 1:
        raise ValueError(f"jitter must be at least 0 and less than 1, not {jitter}")
    z = finite("z", z)
    if z.ndim == 0 or z.size == 0:
        raise ValueError(f"z must have shape (..., D) and not be empty, but has shape {z.shape}")
    return z


def _shaped(name: str, value: ArrayLike, shape: tuple[int, ...]) -> Array:
    array = np.asarray(value, dtype=np.float64)
    if array.shape != shape:
        raise ValueError(f"{name} must return shape {shape}, not {array.shape}")
    return array
