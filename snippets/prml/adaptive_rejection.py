"""Adaptive rejection sampling from a log-concave density of one variable."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from prml.arrays import Array, checked, finite, require_count
from prml.sampling import importance_weights


class Envelope(NamedTuple):
    """Tangents to ln p~ at the points z (M,), with heights h (M,) and slopes (M,).

    Tangent i is used from breaks[i] to breaks[i + 1], and its exponential encloses the area
    exp(log_area[i]). The lambda_i of (11.17) is -slopes[i].
    """

    z: Array
    h: Array
    slopes: Array
    breaks: Array
    log_area: Array

    def log_height(self, x: ArrayLike) -> Array:
        """The logarithm of the envelope at each x: -inf outside the support."""
        x = finite("x", x)
        i = np.searchsorted(self.breaks[1:-1], x)
        inside = (self.breaks[0] <= x) & (x <= self.breaks[-1])
        return np.where(inside, self.h[i] + self.slopes[i] * (x - self.z[i]), -np.inf)

    def sample(self, L: int, rng: np.random.Generator) -> Array:
        """L draws (L,) from the normalised envelope (11.17): a piece, then a point in it."""
        require_count(L=L)
        i = rng.choice(len(self.z), L, p=importance_weights(self.log_area))
        left, right, slope = self.breaks[i], self.breaks[i + 1], self.slopes[i]
        # Measured from the piece's higher end the density decays, so nothing overflows.
        u, rate = rng.random(L), np.where(slope == 0, 1.0, np.abs(slope))
        depth = -np.log1p(u * np.expm1(-rate * (right - left))) / rate
        depth[slope == 0] = u[slope == 0] * (right - left)[slope == 0]
        x = np.where(slope > 0, right - depth, left + depth)
        # Rounding must not put a draw on the edge of the support, where ln p~ may be -inf.
        lower, upper = np.nextafter(self.breaks[[0, -1]], self.z[0])
        return np.asarray(np.clip(x, lower, upper))


class Run(NamedTuple):
    """The samples (L,), the first and each later envelope, and the number of proposals."""

    z: Array
    envelopes: list[Envelope]
    proposals: int


def envelope(
    z: ArrayLike, h: ArrayLike, slopes: ArrayLike, lower: float = -np.inf, upper: float = np.inf
) -> Envelope:
    """The envelope on (lower, upper), given ln p~ and its slope at points z (M,) in any order."""
    points = _inside(z, lower, upper)
    M = len(points)
    z, order = np.unique(points, return_index=True)
    h, s = checked("h", h, M)[order], checked("slopes", slopes, M)[order]
    if (lower == -np.inf and s[0] <= 0) or (upper == np.inf and s[-1] >= 0):
        raise ValueError("the envelope has infinite area: add a point beyond the mode")

    # How far each of two neighbouring tangents passes above the other's point of contact.
    step, rise = np.diff(z), np.diff(h)
    above_left, above_right = rise - s[1:] * step, s[:-1] * step - rise
    slack = 1e-9 + 1e-12 * (np.abs(h[:-1]) + np.abs(h[1:]) + np.abs(s[:-1] * step))
    if (np.minimum(above_left, above_right) < -slack).any():
        raise ValueError("the target is not log-concave, or the slopes are wrong")
    # They cross where those gaps balance. If they are one line, any break will do.
    gap = above_left + above_right
    share = np.divide(above_left, gap, out=np.full(len(gap), 0.5), where=gap > 0)
    crossings = np.clip(z[:-1] + share * step, z[:-1], z[1:])
    breaks = np.concatenate([[lower], crossings, [upper]])

    width, rate = np.diff(breaks), np.where(s == 0, 1.0, np.abs(s))
    top = h + s * (np.where(s > 0, breaks[1:], breaks[:-1]) - z)
    with np.errstate(divide="ignore"):  # a piece may have no width
        log_area = top + np.log(np.where(s == 0, width, -np.expm1(-rate * width) / rate))
    return Envelope(z, h, s, breaks, log_area)


def adaptive_rejection(
    log_p: Callable[[float], float],
    slope: Callable[[float], float],
    start: ArrayLike,
    L: int,
    rng: np.random.Generator,
    *,
    lower: float = -np.inf,
    upper: float = np.inf,
    max_rejections: int = 1000,
) -> Run:
    """L exact draws, given a concave ln p~, finite on (lower, upper), and its derivative.

    On each side where the support is unbounded, `start` (M,) needs a point beyond the mode.
    """
    require_count(L=L, max_rejections=max_rejections)
    points = list(_inside(start, lower, upper))
    heights, slopes = [log_p(z) for z in points], [slope(z) for z in points]
    envelopes = [envelope(points, heights, slopes, lower, upper)]
    samples: list[float] = []
    while len(samples) < L:
        # Proposals come in batches for speed. Those after a rejection are never looked at.
        batch = envelopes[-1].sample(min(L - len(samples), 256), rng)
        for z, ceiling in zip(batch, envelopes[-1].log_height(batch), strict=True):
            h = log_p(z)
            if not -np.inf < h <= ceiling + 1e-9 + 1e-12 * abs(ceiling):
                raise ValueError(f"the target is not finite and log-concave at {z}")
            if rng.random() < np.exp(h - ceiling):
                samples.append(z)
                continue
            if len(envelopes) > max_rejections:
                raise RuntimeError(f"more than {max_rejections} proposals were rejected")
            points, heights, slopes = [*points, z], [*heights, h], [*slopes, slope(z)]
            envelopes.append(envelope(points, heights, slopes, lower, upper))
            break
    return Run(np.array(samples), envelopes, L + len(envelopes) - 1)


def _inside(z: ArrayLike, lower: float, upper: float) -> Array:
    z = checked("z", z, None)
    if len(z) == 0 or not ((lower < z) & (z < upper)).all():
        raise ValueError(f"there must be at least one point, and all inside ({lower}, {upper})")
    return z
