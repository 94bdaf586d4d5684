"""Second routes to a value, and awkward inputs to try them on."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.integrate import quad

Array = NDArray[np.float64]


def integral(f: Callable[[Any], Any], lower: float = -np.inf, upper: float = np.inf) -> float:
    """Adaptive quadrature of a scalar function. Give finite limits around a narrow peak."""
    return float(quad(f, lower, upper, epsabs=1e-12, epsrel=1e-10, limit=200)[0])


def derivative(f: Callable[[Any], Any], x: ArrayLike, step: float = 1e-3) -> Array:
    """df/dx for a function that acts entry by entry, by central differences of order four."""
    x = np.asarray(x, dtype=float)
    near, far = f(x + step) - f(x - step), f(x + 2 * step) - f(x - 2 * step)
    return np.asarray((8 * near - far) / (12 * step), dtype=float)


def gradient(f: Callable[[Any], Any], x: ArrayLike, step: float = 1e-3) -> Array:
    """Derivatives of f in every entry of x, of shape f(x).shape + x.shape (so a Jacobian too)."""
    point = np.asarray(x, dtype=float)

    def slope(direction: Array) -> Array:
        return derivative(lambda s: np.asarray(f(point + s * direction)), 0.0, step)

    slopes = np.stack([slope(e.reshape(point.shape)) for e in np.eye(point.size)], axis=-1)
    return slopes.reshape(slopes.shape[:-1] + point.shape)


def hessian(f: Callable[[Any], Any], x: ArrayLike, step: float = 1e-3) -> Array:
    """Second derivatives of a scalar function of a vector: (D,) -> (D, D)."""
    return gradient(lambda point: gradient(f, point, step), x, step)


def random_covariance(D: int, rng: np.random.Generator) -> Array:
    """A full, well-conditioned positive definite matrix that is far from its own inverse."""
    rotation = np.linalg.qr(rng.normal(size=(D, D)))[0]
    variances = np.geomspace(0.45, 2.9, D) * rng.uniform(0.85, 1.15, D)
    Sigma: Array = (rotation * variances) @ rotation.T
    return (Sigma + Sigma.T) / 2
