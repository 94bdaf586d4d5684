"""Sampling without Markov chains: transformation, rejection, importance weights, resampling.

A target is given by its logarithm, up to a constant. It is -inf where the density is zero.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import logsumexp, xlog1py

from prml.arrays import Array, checked, finite, require_count, require_positive

LogDensity = Callable[[Array], ArrayLike]  # points (L,) or (L, D) -> (L,)
Draw = Callable[[int, np.random.Generator], ArrayLike]  # L, rng -> points (L,) or (L, D)
Conditional = Callable[[Array, np.random.Generator], ArrayLike]  # one draw for each row given


class Estimate(NamedTuple):
    """An estimate of E[f] and its standard error, which is itself only an estimate."""

    mean: float
    error: float


class Accepted(NamedTuple):
    """The samples (L,) or (L, D), and how many proposals it took to reach the last of them."""

    z: Array
    proposals: int


def monte_carlo(f: ArrayLike) -> Estimate:
    """The estimate from the values f (L,) of a function at L >= 2 independent samples."""
    f = checked("f", f, None)
    require_count(2, L=len(f))
    return Estimate(float(f.mean()), float(f.std(ddof=1) / np.sqrt(len(f))))  # (11.2), (11.3)


def exponential(lam: float, L: int, rng: np.random.Generator) -> Array:
    """L draws (L,) from the exponential distribution (11.7) of rate lam."""
    require_positive(lam=lam)
    require_count(L=L)
    return -np.log1p(-rng.random(L)) / lam  # the inverse of (11.6)


def cauchy(b: float, c: float, L: int, rng: np.random.Generator) -> Array:
    """L draws (L,) from the Cauchy distribution (11.16) of half-width b and centre c."""
    require_positive(b=b)
    require_count(L=L)
    return b * np.tan(np.pi * (rng.random(L) - 0.5)) + checked("c", c)


def box_muller(L: int, rng: np.random.Generator) -> Array:
    """L independent draws (L,) from N(0, 1), made from uniform numbers alone."""
    require_count(L=L)
    y = np.empty(0)
    while len(y) < L:
        z = 2 * rng.random((L - len(y), 2)) - 1
        r2 = (z**2).sum(axis=1)
        inside = (r2 > 0) & (r2 <= 1)
        z, r2 = z[inside], r2[inside, None]
        y = np.append(y, z * np.sqrt(-2 * np.log(r2) / r2))  # (11.10), (11.11)
    return y[:L]


def rejection(
    log_p: LogDensity,
    draw_q: Draw,
    log_kq: LogDensity,
    L: int,
    rng: np.random.Generator,
    max_proposals: int = 10**7,
) -> Accepted:
    """L exact draws from p, given ln p~, a sampler for q, and ln(kq) >= ln p~.

    A gap in the envelope is reported only if some proposal lands in it.
    """
    require_count(L=L, max_proposals=max_proposals)
    kept: list[Array] = []
    missing, proposals = L, 0
    while proposals < max_proposals:
        n = min(max(missing, proposals, 16), 2**16, max_proposals - proposals)
        z = _draws("draw_q", draw_q(n, rng), n)
        target, envelope = _logs("log_p", log_p(z), n), checked("log_kq", log_kq(z), n)
        if (target > envelope + 1e-9 + 1e-14 * np.abs(envelope)).any():
            raise ValueError("kq lies below the target at some proposal; raise k")
        accepted = np.flatnonzero(rng.random(n) < np.exp(target - envelope))[:missing]
        kept.append(z[accepted])
        missing -= len(accepted)
        if missing == 0:
            return Accepted(np.concatenate(kept), proposals + int(accepted[-1]) + 1)
        proposals += n
    raise RuntimeError(f"only {L - missing} of {proposals} proposals were accepted")


def gamma(a: float, b: float, L: int, rng: np.random.Generator) -> Accepted:
    """L draws from Gam(a, b) of (11.15), with a > 1, by rejection under a Cauchy envelope."""
    require_positive(b=b)
    if not 1 < a < np.inf:
        raise ValueError(f"a must be finite and greater than 1, not {a}")
    c, width = a - 1, np.sqrt(2 * a - 1)

    # Both curves are for rate 1, in x = z - c, and scaled to height 1 at the mode x = 0.
    def log_p(x: Array) -> Array:
        return np.asarray(xlog1py(c, np.maximum(x / c, -1)) - x)

    def log_kq(x: Array) -> Array:
        return np.asarray(-np.log1p((x / width) ** 2))  # (11.16)

    x, proposals = rejection(
        log_p, lambda n, rng: cauchy(width, 0, n, rng), log_kq, L, rng, 100 * L + 1000
    )
    return Accepted((x + c) / b, proposals)


def importance_weights(log_r: ArrayLike) -> Array:
    """Weights (L,) that sum to one, given log_r (L,) = ln p~ - ln q~ at draws from q."""
    log_r = _log_ratios(log_r)
    r = np.exp(log_r - log_r.max())  # a common factor cancels, and the largest is now 1
    return np.asarray(r / r.sum())  # (11.23)


def importance_estimate(f: ArrayLike, log_r: ArrayLike) -> Estimate:
    """E[f] under p, from f (L,) and log_r (L,) at draws from q. The error is a large-L formula."""
    w = importance_weights(log_r)
    f = checked("f", f, len(w))
    mean = float(w @ f)  # (11.22)
    return Estimate(mean, float(np.linalg.norm(w * (f - mean))))


def effective_sample_size(log_r: ArrayLike) -> float:
    """1 / sum of w_l^2: L if the weights are equal, and 1 if one sample has them all."""
    return float(1 / np.sum(importance_weights(log_r) ** 2))


def log_normaliser_ratio(log_r: ArrayLike) -> float:
    """The logarithm of the estimate of Z_p / Z_q."""
    log_r = _log_ratios(log_r)
    return float(logsumexp(log_r) - np.log(len(log_r)))  # (11.21)


def sir(
    log_p: LogDensity,
    draw_q: Draw,
    log_q: LogDensity,
    L: int,
    rng: np.random.Generator,
    size: int | None = None,
) -> Array:
    """Sampling-importance-resampling: `size` picks (by default L) from a pool of L draws."""
    size = L if size is None else size
    require_count(L=L, size=size)
    z = _draws("draw_q", draw_q(L, rng), L)
    w = importance_weights(_logs("log_p", log_p(z), L) - checked("log_q", log_q(z), L))
    return z[rng.choice(L, size, replace=True, p=w)]


def monte_carlo_em(
    draw_Z: Conditional,
    maximise: Callable[[Array], ArrayLike],
    start: ArrayLike,
    sizes: Sequence[int],
    rng: np.random.Generator,
) -> Array:
    """`start` and the theta after each iteration, the i-th of which uses sizes[i] samples.

    draw_Z maps L rows of theta to L rows of Z from p(Z | X, theta); maximise maps those to
    the theta that maximises (11.29). Sizes of 1 give stochastic EM.
    """
    path = [finite("start", start)]
    for L in sizes:
        require_count(L=L)
        Z = _draws("draw_Z", draw_Z(np.repeat(path[-1][None], L, axis=0), rng), L)
        path.append(checked("maximise", maximise(Z), *path[0].shape))
    return np.array(path)


def data_augmentation(
    draw_Z: Conditional,
    draw_theta: Conditional,
    theta: ArrayLike,
    iterations: int,
    rng: np.random.Generator,
) -> Array:
    """L samples of theta after `iterations` rounds, starting from the L rows of `theta`.

    Row by row, draw_Z samples p(Z | theta, X) and draw_theta samples p(theta | Z, X).
    """
    theta = finite("theta", theta)
    L = len(theta) if theta.ndim else 0
    require_count(L=L)
    require_count(0, iterations=iterations)
    for _ in range(iterations):
        Z = _draws("draw_Z", draw_Z(theta, rng), L)  # I step, (11.30)
        terms = rng.integers(L, size=L)  # P step: (11.32) is a mixture with equal weights
        theta = checked("draw_theta", draw_theta(Z[terms], rng), *theta.shape)
    return theta


def _draws(name: str, value: ArrayLike, L: int) -> Array:
    z = finite(name, value)
    if z.shape[:1] != (L,):
        raise ValueError(f"{name} must return {L} rows, not shape {z.shape}")
    return z


def _logs(name: str, value: ArrayLike, L: int | None) -> Array:
    """Logarithms (L,), among which -inf is allowed."""
    logs = np.asarray(value, dtype=np.float64)
    checked(name, np.where(np.isneginf(logs), 0.0, logs), L)
    return logs


def _log_ratios(log_r: ArrayLike) -> Array:
    logs = _logs("log_r", log_r, None)
    if not np.isfinite(logs).any():
        raise ValueError("no sample has a positive weight")
    return logs
