"""Point estimates for models that are linear in their weights."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from prml.arrays import Array, checked, finite, require_positive


def least_squares(Phi: ArrayLike, t: ArrayLike, lam: float = 0.0) -> Array:
    """The w (M,) that minimises (1.4), given Phi (N, M) and t (N,); lam = 0 gives (1.2).

    If many w fit equally well, this is the shortest.
    """
    Phi = checked("Phi", Phi, None, None)
    N, M = Phi.shape
    t = checked("t", t, N)
    if not 0 <= lam < np.inf:
        raise ValueError(f"lam must be finite and not negative, not {lam}")
    # The penalty is the squared error of M extra points, each asking one weight to be zero.
    # Solving this way avoids forming Phi^T Phi, which squares the condition number.
    rows = np.vstack([Phi, np.sqrt(lam) * np.eye(M)])
    w: Array = np.linalg.lstsq(rows, np.concatenate([t, np.zeros(M)]))[0]
    return w


def rms_error(y: ArrayLike, t: ArrayLike) -> float:
    """Root-mean-square error of predictions y (N,) against targets t (N,)."""
    y = checked("y", y, None)
    t = checked("t", t, len(y))
    if len(y) == 0:
        raise ValueError("the error of no predictions is undefined")
    return float(np.sqrt(np.mean((y - t) ** 2)))  # (1.3)


def noise_variance(Phi: ArrayLike, t: ArrayLike) -> float:
    """1 / beta_ML, given Phi (N, M) and t (N,)."""
    w = least_squares(Phi, t)
    return rms_error(finite("Phi", Phi) @ w, t) ** 2  # (3.21)


def weighted_least_squares(Phi: ArrayLike, t: ArrayLike, r: ArrayLike) -> Array:
    """The w (M,) that minimises (3.104), given Phi (N, M), t (N,) and r (N,) >= 0."""
    Phi = checked("Phi", Phi, None, None)
    t, r = checked("t", t, len(Phi)), checked("r", r, len(Phi))
    if (r < 0).any():
        raise ValueError("r must not be negative")
    root = np.sqrt(r)
    return least_squares(root[:, None] * Phi, root * t)


def with_free_bias(fit: Callable[[Array, Array], Array], Phi: ArrayLike, t: ArrayLike) -> Array:
    """(w_0, ..., w_{M-1}), where a penalised least-squares `fit(Phi, t)` never sees w_0.

    Phi (N, M - 1) has no constant column; t is (N,).
    """
    Phi = checked("Phi", Phi, None, None)
    t = checked("t", t, len(Phi))
    if len(t) == 0:
        raise ValueError("t must not be empty")
    phi_bar, t_bar = Phi.mean(axis=0), t.mean()  # (3.20)
    w = fit(Phi - phi_bar, t - t_bar)
    return np.concatenate([[t_bar - phi_bar @ w], w])  # (3.19)


def lms(Phi: ArrayLike, t: ArrayLike, eta: ArrayLike, start: ArrayLike) -> Array:
    """One pass over Phi (N, M) and t (N,): `start` (M,) and the w after each point, (N + 1, M).

    eta is one learning rate, or one for each step (N,).
    """
    Phi = checked("Phi", Phi, None, None)
    N, M = Phi.shape
    t = checked("t", t, N)
    require_positive(eta=eta)
    eta = checked("eta", np.full(N, eta) if np.ndim(eta) == 0 else eta, N)
    w = np.empty((N + 1, M))
    w[0] = checked("start", start, M)
    with np.errstate(over="ignore", invalid="ignore"):
        for n, phi in enumerate(Phi):
            w[n + 1] = w[n] + eta[n] * (t[n] - w[n] @ phi) * phi  # (3.23)
    if not np.isfinite(w).all():
        raise ValueError("the weights overflowed: eta is too large")
    return w


def multiple_outputs(Phi: ArrayLike, T: ArrayLike) -> tuple[Array, Array]:
    """W_ML (M, K) and the noise covariance (K, K), given Phi (N, M) and T (N, K).

    If Phi has full column rank, the covariance is singular whenever N < M + K.
    """
    Phi = checked("Phi", Phi, None, None)
    T = checked("T", T, len(Phi), None)
    if len(T) == 0:
        raise ValueError("T must not be empty")
    # One factorisation of Phi serves all K columns.
    W = np.asarray(np.linalg.lstsq(Phi, T)[0], dtype=np.float64)  # (3.34)
    residuals = T - Phi @ W
    return W, residuals.T @ residuals / len(T)  # (3.109)
