"""The lasso, with the book's scaling: E_D(w) + (lam / 2) sum_j |w_j|."""

import numpy as np
from numpy.typing import ArrayLike

from prml.arrays import Array, checked, finite
from prml.regression import least_squares

EPSILON = float(np.finfo(np.float64).eps)


def soft_threshold(a: ArrayLike, c: float) -> Array:
    """Each entry of a moved towards zero by c, and stopped there."""
    if not 0 <= c < np.inf:
        raise ValueError(f"c must be finite and not negative, not {c}")
    a = finite("a", a)
    shrunk: Array = a - np.clip(a, -c, c)
    return shrunk


def lasso(Phi: ArrayLike, t: ArrayLike, lam: float, *, sweeps: int = 1000) -> Array:
    """A w (M,) that minimises (3.29) with q = 1, given Phi (N, M) and t (N,).

    Every weight is penalised, and those that are switched off are exactly zero.
    """
    Phi = checked("Phi", Phi, None, None)
    t = checked("t", t, len(Phi))
    if not 0 <= lam < np.inf:
        raise ValueError(f"lam must be finite and not negative, not {lam}")
    if lam == 0:
        return least_squares(Phi, t)
    w, size = np.zeros(Phi.shape[1]), (Phi**2).sum(axis=0)
    for _ in range(sweeps):
        for j in np.flatnonzero(size):
            w[j] = 0
            pull = Phi[:, j] @ (t - Phi @ w)  # on what the other weights leave unexplained
            w[j] = soft_threshold(pull, lam / 2) / size[j]
        # Sweeps alone would crawl when columns are nearly parallel, as overlapping bumps are.
        w = _descend_with_fixed_signs(Phi, t, lam, w)
        if _is_minimum(Phi, t, lam, w):
            return w
    raise RuntimeError(f"the lasso has not converged after {sweeps} sweeps")


def _descend_with_fixed_signs(Phi: Array, t: Array, lam: float, w: Array) -> Array:
    """While no sign changes the error is quadratic: take Newton steps, halting at any zero."""
    w = w.copy()
    while w.any():
        on = np.flatnonzero(w)
        length = np.linalg.norm(Phi[:, on], axis=0)
        downhill = Phi[:, on].T @ (t - Phi @ w) - lam / 2 * np.sign(w[on])
        # The extra rows give flat directions a tiny curvature, so that the step along them is
        # long but finite, and ends when a redundant weight reaches zero.
        rows = np.vstack([Phi[:, on] / length, 1e-10 * np.eye(len(on))])
        _, singular, Vt = np.linalg.svd(rows, full_matrices=False)
        step = Vt.T @ (Vt @ (downhill / length) / singular**2) / length
        used = -step / w[on]  # 1 or more where the step would reach zero
        first = used.argmax()
        w[on] += step / max(used[first], 1)
        if used[first] < 1:
            break
        w[on[first]] = 0
    return w


def _is_minimum(Phi: Array, t: Array, lam: float, w: Array) -> bool:
    """The data's pull balances the penalty where w_j != 0, and is no stronger elsewhere."""
    pull = Phi.T @ (t - Phi @ w)
    excess = np.where(w == 0, np.abs(pull) - lam / 2, np.abs(pull - lam / 2 * np.sign(w)))
    round_off = 16 * EPSILON * np.abs(Phi).T @ (np.abs(t) + np.abs(Phi) @ np.abs(w))
    return bool((excess <= 1e-9 * lam + round_off).all())
