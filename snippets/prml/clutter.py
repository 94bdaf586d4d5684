"""The clutter problem, by expectation propagation, Laplace, variational Bayes and quadrature.

Each method takes the data X (N, D) and gives ln p(D) with the posterior's mean and variance.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import entr, expit

from prml.arrays import Array, checked, require_positive
from prml.expectation_propagation import Fit, Moments, gaussian, propagate
from prml.laplace import laplace

LARGEST_GRID = 10**7  # grid points times data points


@dataclass(frozen=True)
class Clutter:
    """The fraction w of clutter, its variance a, and the prior variance b of theta."""

    w: float = 0.5
    a: float = 10.0
    b: float = 100.0

    def __post_init__(self) -> None:
        require_positive(a=self.a, b=self.b)
        if not 0 < self.w < 1:
            raise ValueError(f"w must lie strictly between 0 and 1, not {self.w}")

    def sample(self, theta: ArrayLike, N: int, rng: np.random.Generator) -> Array:
        """N draws (N, D) from (10.209), given theta (D,)."""
        theta = checked("theta", theta, None)
        is_clutter, noise = rng.random((N, 1)) < self.w, rng.standard_normal((N, len(theta)))
        return np.where(is_clutter, np.sqrt(self.a) * noise, theta + noise)

    def log_likelihood(self, X: ArrayLike, theta: ArrayLike) -> Array:
        """ln p(X | theta) for each row of theta: (G, D) -> (G,)."""
        X = _data(X)
        theta = checked("theta", theta, None, X.shape[1])
        terms: Array = np.logaddexp(*_parts(self, X, theta[:, None]))  # ln of (10.209)
        return np.asarray(terms.sum(axis=1))

    def log_joint(self, X: ArrayLike, theta: ArrayLike) -> Array:
        """ln of (10.211) for each row of theta: (G, D) -> (G,)."""
        return self.log_likelihood(X, theta) + _log_normal(np.asarray(theta, float), self.b)


def tilt(model: Clutter, x: Array, m: Array, v: float) -> Moments:
    """The moments of N(theta | m, v I) p(x | theta), with x and m (D,)."""
    signal, clutter = _parts(model, x, m, v + 1)
    log_Z = float(np.logaddexp(signal, clutter))  # (10.216)
    rho, not_rho = expit(signal - clutter), expit(clutter - signal)  # (10.219)
    shift = v / (v + 1) * (x - m)
    within = rho * v / (v + 1) + not_rho * v  # a sum, so that it cannot round to zero
    between = rho * not_rho * (shift @ shift) / len(x)
    return Moments(log_Z, m + rho * shift, float(within + between))  # (10.217), (10.218)


def fit_ep(model: Clutter, X: ArrayLike, *, sweeps: int = 100, step: float = 1.0) -> Fit:
    """EP over the points in their order. Look at `converged` before using the result."""
    X = _data(X)
    prior = gaussian(np.zeros(X.shape[1]), model.b)  # (10.210)
    return propagate(prior, [partial(tilt, model, x) for x in X], sweeps=sweeps, step=step)


def fit_laplace(model: Clutter, X: ArrayLike) -> Moments:
    """Laplace at the mode uphill from `best_start`; v averages the variances of its Gaussian."""
    X = _data(X)
    D = X.shape[1]

    def signal_probabilities(theta: Array) -> Array:
        return np.asarray(expit(np.subtract(*_parts(model, X, theta))))

    def gradient(theta: Array) -> Array:
        return signal_probabilities(theta) @ (X - theta) - theta / model.b

    def hessian(theta: Array) -> Array:
        r, d = signal_probabilities(theta), X - theta
        return np.asarray((d.T * r * (1 - r)) @ d - (r.sum() + 1 / model.b) * np.eye(D))

    fit = laplace(lambda t: model.log_joint(X, t[None])[0], gradient, hessian, best_start(model, X))
    return Moments(fit.log_Z, fit.z0, float(np.mean(1 / np.linalg.eigvalsh(fit.A))))


def fit_variational(
    model: Clutter, X: ArrayLike, start: tuple[ArrayLike, float] | None = None, *, sweeps: int = 50
) -> list[Moments]:
    """The bound and q(theta) after each update, of q(z) and then of q(theta): 2 * sweeps in all.

    `start` is the mean and variance of the first q(theta), by default `best_start` and 1.
    """
    X = _data(X)
    if not isinstance(sweeps, int | np.integer) or sweeps < 1:
        raise ValueError(f"sweeps must be a positive integer, not {sweeps}")
    D = X.shape[1]
    first, v = (best_start(model, X), 1.0) if start is None else start
    m = checked("the starting mean", first, D)
    require_positive(v=v)
    history = []
    for _ in range(sweeps):
        signal, clutter = _parts(model, X, m)
        r = expit(signal - D * v / 2 - clutter)
        history.append(Moments(lower_bound(model, X, r, m, v), m, v))
        v = float(1 / (1 / model.b + r.sum()))
        m = v * (r @ X)
        history.append(Moments(lower_bound(model, X, r, m, v), m, v))
    return history


def lower_bound(model: Clutter, X: ArrayLike, r: ArrayLike, m: ArrayLike, v: float) -> float:
    """(10.3) for q(theta) = N(m, v I), where r (N,) holds q(x_n is signal)."""
    X = _data(X)
    N, D = X.shape
    r, m = checked("r", r, N), checked("m", m, D)
    require_positive(v=v)
    if ((r < 0) | (r > 1)).any():
        raise ValueError("r must hold probabilities")
    signal, clutter = _parts(model, X, m)
    points = r * (signal - D * v / 2) + (1 - r) * clutter + entr(r) + entr(1 - r)
    kl = ((m @ m + D * v) / model.b - D - D * np.log(v / model.b)) / 2
    return float(points.sum() - kl)


def quadrature(model: Clutter, X: ArrayLike) -> Moments:
    """The exact answer for X (N, 1), by the trapezium rule."""
    X = _data(checked("X", X, None, 1))
    # The posterior is a mixture of Gaussians with variances from 1 / (N + 1 / b) to b, and means
    # no larger than the data. On such a grid, the rule's error for each is below round-off.
    spacing = 0.6 / np.sqrt(len(X) + 1 / model.b)
    reach = np.abs(X).max() + 9 * np.sqrt(model.b)
    if 2 * reach / spacing * len(X) > LARGEST_GRID:
        raise ValueError("the grid would be too large: use fewer points or a smaller range")
    theta = spacing * np.arange(-np.ceil(reach / spacing), np.ceil(reach / spacing) + 1)
    log_f = model.log_joint(X, theta[:, None])
    f = np.exp(log_f - log_f.max())
    m = f @ theta / f.sum()
    v = f @ (theta - m) ** 2 / f.sum()
    return Moments(float(log_f.max() + np.log(f.sum() * spacing)), np.array([m]), float(v))


def best_start(model: Clutter, X: ArrayLike) -> Array:
    """The theta (D,) with the highest joint density, among 0 and up to 200 of the points."""
    X = _data(X)
    candidates = np.vstack([np.zeros(X.shape[1]), X[:200]])
    return np.asarray(candidates[np.argmax(model.log_joint(X, candidates))])


def _parts(model: Clutter, X: Array, m: Array, variance: float = 1.0) -> tuple[Array, Array]:
    """ln (1 - w) N(x | m, variance I) and ln w N(x | 0, a I), with x along the last axis."""
    signal = np.log1p(-model.w) + _log_normal(X - m, variance)
    return signal, np.log(model.w) + _log_normal(X, model.a)


def _log_normal(d: Array, v: float) -> Array:
    return np.asarray(-((d**2).sum(axis=-1) / v + d.shape[-1] * np.log(2 * np.pi * v)) / 2)


def _data(X: ArrayLike) -> Array:
    X = checked("X", X, None, None)
    if X.size == 0:
        raise ValueError("X must not be empty")
    return X
