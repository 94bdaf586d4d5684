"""Angles, in radians: their mean, and the von Mises distribution."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import brentq
from scipy.special import i0e, i1e

from prml.arrays import Array, checked, finite

ROUNDING = 1e-12  # a mean length this close to 0 or 1 cannot be told from it


def circular_mean(theta: ArrayLike) -> tuple[float, float]:
    """The direction, in [-pi, pi], and the length of the mean of the unit vectors at theta (N,)."""
    theta = checked("theta", theta, None)
    if len(theta) == 0:
        raise ValueError("theta must not be empty")
    cos, sin = np.cos(theta).mean(), np.sin(theta).mean()  # (2.168)
    r = float(np.hypot(cos, sin))
    if r < ROUNDING:
        raise ValueError("the angles cancel, so they have no mean direction")
    return float(np.arctan2(sin, cos)), min(r, 1.0)  # (2.169), in the right quadrant


def log_von_mises(theta: ArrayLike, theta_0: float, m: float) -> Array:
    """ln p(theta | theta_0, m), entry by entry."""
    half = (finite("theta", theta) - checked("theta_0", theta_0)) / 2
    concentration = _concentration(m)
    # I_0 overflows just above m = 700, so divide it and the exponential by e^m.
    log_normaliser = np.log(2 * np.pi * i0e(concentration))
    return np.asarray(-2 * concentration * np.sin(half) ** 2 - log_normaliser)  # ln of (2.179)


def mean_length(m: ArrayLike) -> Array:
    """A(m), the expectation of cos(theta - theta_0), entry by entry."""
    m = _concentration(m)
    return np.asarray(i1e(m) / i0e(m))  # (2.186)


def fit_von_mises(theta: ArrayLike) -> tuple[float, float]:
    """The maximum likelihood (theta_0, m) for angles theta (N,)."""
    theta_0, r = circular_mean(theta)  # (2.184)
    if r > 1 - ROUNDING:
        raise ValueError("the angles coincide, so the likelihood grows without limit in m")
    # A(m) lies between m / (1 + sqrt(1 + m^2)) and m / 2, which brackets the root.
    m = brentq(lambda m: float(mean_length(m)) - r, r, 4 * r / (1 - r**2))  # (2.185)
    return theta_0, float(m)


def _concentration(m: ArrayLike) -> Array:
    m = finite("m", m)
    if (m < 0).any():
        raise ValueError("m must not be negative")
    return m
