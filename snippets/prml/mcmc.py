"""Markov chain Monte Carlo: Metropolis-Hastings, Gibbs and slice sampling, and what a run is worth.

A state z is a vector (D,), and `log_p(z)` is ln p~(z): it may lack its normalising constant, and is
-inf where p is zero. A run of L steps is (L + 1, D) and begins with `start`; burn-in is the
caller's to drop.
"""

from collections.abc import Callable
from math import inf, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.fft import irfft, next_fast_len, rfft
from scipy.linalg import cho_solve
from scipy.sparse.csgraph import connected_components

from prml.arrays import Array, checked, cholesky, finite, require_count, require_positive

LogTarget = Callable[[Array], float]
Moments = Callable[[int, Array], tuple[float, float]]  # (i, z) -> mean, variance of z_i | the rest


class Chain(NamedTuple):
    """The states z (L + 1, D), the candidates (L, D), and which of them were accepted (L,)."""

    z: Array
    candidates: Array
    accepted: NDArray[np.bool_]


class SliceStep(NamedTuple):
    """The new point, ln u, the interval after stepping out, and the candidates that missed."""

    z: float
    log_u: float
    interval: tuple[float, float]
    missed: list[float]


def metropolis_hastings(
    log_p: LogTarget,
    propose: Callable[[Array, np.random.Generator], ArrayLike],
    log_q: Callable[[Array, Array], float] | None,
    start: ArrayLike,
    L: int,
    rng: np.random.Generator,
) -> Chain:
    """L steps. `propose(z, rng)` draws from q(. | z), and `log_q(a, b)` is ln q(a | b).

    log_q = None declares the proposal symmetric, which gives (11.33).
    """
    z = _new_run(start, L)
    D = z.shape[1]
    candidates, accepted = np.empty((L, D)), np.zeros(L, dtype=bool)
    here = _log_at_start(log_p(z[0]))
    for tau, log_u in enumerate(-rng.standard_exponential(L)):  # u is uniform on (0, 1)
        star = candidates[tau] = checked("a candidate", propose(z[tau].copy(), rng), D)
        there = _log("log_p", log_p(star))
        log_ratio = there - here
        if log_q is not None and there > -inf:
            back, forth = log_q(z[tau], star), log_q(star, z[tau])
            log_ratio += _log("log_q", back) - _log("log_q", forth)  # (11.44)
        if log_u < log_ratio:
            z[tau + 1], here, accepted[tau] = star, there, True
        else:
            z[tau + 1] = z[tau]  # the old state counts again
    return Chain(z, candidates, accepted)


def metropolis(
    log_p: LogTarget, start: ArrayLike, rho: float, L: int, rng: np.random.Generator
) -> Chain:
    """L steps of (11.33), proposing from N(z, rho^2 I)."""
    require_positive(rho=rho)

    def propose(z: Array, rng: np.random.Generator) -> Array:
        return z + rho * rng.standard_normal(len(z))

    return metropolis_hastings(log_p, propose, None, start, L, rng)


def hastings_matrix(p: ArrayLike, Q: ArrayLike) -> Array:
    """T (K, K) of Metropolis-Hastings on K states, for p~ (K,) > 0 and Q[i, j] = q(j | i)."""
    Q = _transition_matrix("Q", Q)
    p = checked("p", p, len(Q))
    require_positive(p=p)
    offered = p[:, None] * Q
    T: Array = np.minimum(offered, offered.T) / p[:, None]  # (11.45)
    np.fill_diagonal(T, 0)
    np.fill_diagonal(T, np.maximum(1 - T.sum(axis=1), 0))
    return T


def invariant_distribution(T: ArrayLike) -> Array:
    """The p* (K,) of (11.39), for T (K, K) under which every state can reach every other."""
    T = _transition_matrix("T", T).copy()
    if connected_components(T > 0, connection="strong")[0] > 1:
        raise ValueError("some state of T cannot reach some other")
    # Remove the states one at a time, rerouting the paths through each. Nothing is subtracted,
    # so a chain that crosses between two regions once in 1e20 steps is still solved accurately.
    for k in range(len(T) - 1, 0, -1):
        T[:k, k] /= T[k, :k].sum()
        T[:k, :k] += np.outer(T[:k, k], T[k, :k])
    p = np.ones(len(T))
    for k in range(1, len(T)):
        p[k] = p[:k] @ T[:k, k]
    return p / float(p.sum())


def gibbs(
    draw: Callable[[int, Array, np.random.Generator], float],
    start: ArrayLike,
    L: int,
    rng: np.random.Generator,
) -> Array:
    """The state after each of L sweeps. `draw(i, z, rng)` samples z_i given the rest of z."""
    run = _new_run(start, L)
    z = run[0].copy()
    for tau in range(L):
        for i in range(len(z)):
            z[i] = draw(i, z, rng)  # in place, so the next draw sees it: (11.46) to (11.48)
        run[tau + 1] = z
    return finite("the run", run)


def over_relaxed_gibbs(
    moments: Moments, start: ArrayLike, alpha: float, L: int, rng: np.random.Generator
) -> Array:
    """L sweeps where every conditional is Gaussian; alpha = 0 is plain Gibbs sampling."""
    if not -1 < alpha < 1:
        raise ValueError(f"alpha must lie strictly between -1 and 1, not {alpha}")

    def draw(i: int, z: Array, rng: np.random.Generator) -> float:
        mu, sigma2 = moments(i, z)
        if not sigma2 > 0:
            raise ValueError(f"a conditional variance must be positive, not {sigma2}")
        nu = rng.standard_normal()
        return mu + alpha * (float(z[i]) - mu) + sqrt(sigma2 * (1 - alpha**2)) * nu  # (11.50)

    return gibbs(draw, start, L, rng)


def gaussian_conditionals(mu: ArrayLike, Sigma: ArrayLike) -> Moments:
    """The `moments` of N(mu, Sigma), for `over_relaxed_gibbs`."""
    centre = checked("mu", mu, None)
    D = len(centre)
    Lambda = cho_solve((cholesky("Sigma", Sigma, D), True), np.eye(D))
    variance = 1 / np.diag(Lambda)  # (2.73)
    weights = -variance[:, None] * Lambda
    np.fill_diagonal(weights, 0)

    def moments(i: int, z: Array) -> tuple[float, float]:
        if len(z) != D:
            raise ValueError(f"z must have {D} entries, not {len(z)}")
        return float(centre[i] + weights[i] @ (z - centre)), float(variance[i])  # (2.75)

    return moments


def slice_step(
    log_p: Callable[[float], float],
    z: float,
    w: float,
    rng: np.random.Generator,
    most_widths: int = 1000,
) -> SliceStep:
    """One update of a scalar z by stepping out and shrinking (Neal, 2003)."""
    if not (0 < w < inf and abs(z) < inf):
        raise ValueError(f"w must be positive, and w and z finite, not w={w}, z={z}")
    require_count(most_widths=most_widths)
    log_u = _log_at_start(log_p(z)) - rng.standard_exponential()  # u is uniform on (0, p~(z))

    def in_slice(x: float) -> bool:
        return _log("log_p", log_p(x)) >= log_u

    # The offset and the split of the allowance are both random, so that
    # the interval is as likely to be built from the new point as from z.
    low = z - w * rng.random()
    high = low + w
    left = int(most_widths * rng.random())
    right = most_widths - 1 - left
    while left > 0 and in_slice(low):
        low, left = low - w, left - 1
    while right > 0 and in_slice(high):
        high, right = high + w, right - 1

    interval, missed = (low, high), []
    while (star := low + (high - low) * rng.random()) != z and not in_slice(star):
        missed.append(star)
        low, high = (star, high) if star < z else (low, star)  # z stays inside
    return SliceStep(star, log_u, interval, missed)


def slice_sampling(
    log_p: LogTarget, start: ArrayLike, w: float, L: int, rng: np.random.Generator
) -> Array:
    """L sweeps, in which each coordinate in turn makes one `slice_step`."""

    def draw(i: int, z: Array, rng: np.random.Generator) -> float:
        def along_axis(z_i: float) -> float:
            moved = z.copy()
            moved[i] = z_i
            return log_p(moved)

        return slice_step(along_axis, float(z[i]), w, rng).z

    return gibbs(draw, start, L, rng)


def autocorrelation(f: ArrayLike) -> Array:
    """The correlation (L,) between values k = 0, ..., L - 1 steps apart in one run f (L,)."""
    f = checked("f", f, None)
    require_count(2, L=len(f))
    if f.min() == f.max():
        raise ValueError("f never changes, so it has no autocorrelation")
    f = f / np.abs(f).max()  # squares then neither overflow nor underflow
    n = next_fast_len(2 * len(f), real=True)  # padded, or the end would wrap round to the start
    c: Array = irfft(np.abs(rfft(f - f.mean(), n)) ** 2, n)[: len(f)]
    return c / float(c[0])


def autocorrelation_time(f: ArrayLike) -> float:
    """1 + 2 (c_1 + c_2 + ...): the steps of the run f (L,) that are worth one independent sample.

    Distant lags are pure noise, so the sum must be cut. In a reversible chain the pairs
    c_2j + c_2j+1 are positive and decreasing, and we stop where that fails (Geyer, 1992). If the
    correlations swing slowly in sign, as under over-relaxation, this errs on the long side. It errs
    on the short side unless L is many times the answer. A run that never moves gives L.
    """
    f = checked("f", f, None)
    L = len(f)
    require_count(2, L=L)
    if f.min() == f.max():
        return float(L)
    pairs = autocorrelation(f)[: L - L % 2].reshape(-1, 2).sum(axis=1)
    kept = np.maximum(np.minimum.accumulate(pairs), 0)
    # Values that alternate can drive the estimate to zero or below; the floor is a convention.
    return float(np.clip(2 * kept.sum() - 1, 1 / max(1, np.log10(L)), L))


def effective_sample_size(f: ArrayLike) -> float:
    """How many independent samples would estimate E[f] as well as the mean of the run f (L,).

    It exceeds L if successive values are negatively correlated, and is at most L log10(L).
    """
    return len(checked("f", f, None)) / autocorrelation_time(f)


def _new_run(start: ArrayLike, L: int) -> Array:
    first = checked("start", start, None)
    require_count(L=L, D=len(first))
    return np.tile(first, (L + 1, 1))


def _log(name: str, value: float) -> float:
    if not value < inf:
        raise ValueError(f"{name} must return a finite number or -inf, not {value}")
    return float(value)


def _log_at_start(value: float) -> float:
    if _log("log_p", value) == -inf:
        raise ValueError("the chain must start where p is positive")
    return float(value)


def _transition_matrix(name: str, T: ArrayLike) -> Array:
    T = checked(name, T, None, None)
    if T.size == 0 or T.shape[0] != T.shape[1]:
        raise ValueError(f"{name} must be square, not of shape {T.shape}")
    if (T < 0).any() or np.abs(T.sum(axis=1) - 1).max() > 1e-9:
        raise ValueError(f"each row of {name} must be a probability distribution")
    return T
