"""Models that predict with one term per training point: dual regression and its relatives."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import cho_solve
from scipy.spatial.distance import cdist
from scipy.special import softmax

from prml.arrays import Array, checked, cholesky, finite, require_positive
from prml.kernels import Kernel


def _data(X: ArrayLike, t: ArrayLike) -> tuple[Array, Array]:
    X = checked("X", X, None, None)
    if X.size == 0:
        raise ValueError("X must not be empty")
    return X, checked("t", t, len(X))


def dual_coefficients(k: Kernel, X: ArrayLike, t: ArrayLike, lam: float) -> Array:
    """a (N,), given X (N, D) and t (N,). Predict at X_new with k(X_new, X) @ a, as in (6.9).

    lam = 0 interpolates, and needs a positive definite Gram matrix.
    """
    X, t = _data(X, t)
    if not 0 <= lam < np.inf:
        raise ValueError(f"lam must be finite and not negative, not {lam}")
    N = len(t)
    K = checked("K", k(X, X), N, N)  # (6.6)
    L = cholesky("K + lam I", K + lam * np.eye(N), N)
    return finite("a", cho_solve((L, True), t))  # (6.8)


def kernel_perceptron(
    k: Kernel, X: ArrayLike, t: ArrayLike, passes: int = 1000
) -> tuple[Array, bool]:
    """The mistake counts alpha (N,), and whether a pass ended with no mistake.

    X is (N, D); t (N,) is +1 or -1. Predict +1 where k(X_new, X) @ (alpha * t) >= 0.
    """
    X, t = _data(X, t)
    if not (np.abs(t) == 1).all():
        raise ValueError("every target must be +1 or -1")
    require_positive(passes=passes)
    K = checked("K", k(X, X), len(t), len(t))
    alpha = np.zeros(len(t))
    for _ in range(passes):
        before = alpha.sum()
        for n in range(len(t)):
            if (K[n] @ (alpha * t) >= 0) != (t[n] > 0):  # (4.52)
                alpha[n] += 1  # (4.55)
        if alpha.sum() == before:
            return alpha, True
    return alpha, False


def normalised_weights(X_new: ArrayLike, X: ArrayLike, sigma: float) -> Array:
    """k(x, x_n) (M, N) for a Gaussian g of width sigma, given X_new (M, D) and X (N, D)."""
    X = checked("X", X, None, None)
    X_new = checked("X_new", X_new, None, X.shape[1])
    if X.size == 0:
        raise ValueError("X must not be empty")
    require_positive(sigma=sigma)
    squared = finite("the squared distances", cdist(X_new, X, "sqeuclidean"))
    # Far from the data every g underflows, so measure each against the nearest point's.
    excess = squared - squared.min(axis=1, keepdims=True)
    with np.errstate(over="ignore"):
        log_g = -excess / sigma / sigma / 2
    return np.asarray(softmax(log_g, axis=1), dtype=np.float64)  # (6.46)


def nadaraya_watson(
    X_new: ArrayLike, X: ArrayLike, t: ArrayLike, sigma: float
) -> tuple[Array, Array]:
    """E[t|x] and var[t|x], both (M,), at X_new (M, D), given X (N, D) and t (N,).

    The components of (6.42) are Gaussian, with covariance sigma^2 I.
    """
    X, t = _data(X, t)
    k = normalised_weights(X_new, X, sigma)
    mean = k @ t  # (6.45)
    return mean, sigma**2 + (k * (t - mean[:, None]) ** 2).sum(axis=1)


def conditional_density(
    X_new: ArrayLike, t_new: ArrayLike, X: ArrayLike, t: ArrayLike, sigma: float
) -> Array:
    """p(t|x) (M, L) of the same model, for each row of X_new (M, D) and each of t_new (L,)."""
    X, t = _data(X, t)
    k = normalised_weights(X_new, X, sigma)
    with np.errstate(over="ignore"):
        z = (checked("t_new", t_new, None) - t[:, None]) / sigma
        components: Array = np.exp(-(z**2) / 2) / (np.sqrt(2 * np.pi) * sigma)
    return k @ components  # (6.48)


def select_centres(H: ArrayLike, t: ArrayLike, M: int) -> list[int]:
    """Orthogonal least squares: up to M columns of H (N, L), in the order chosen, to fit t (N,).

    Stops early if every remaining column is, to rounding, a combination of those chosen.
    """
    H, residual = _data(H, t)
    require_positive(M=M)
    floor = 1e-20 * (H**2).sum(axis=0)
    chosen: list[int] = []
    while len(chosen) < M:
        squared = (H**2).sum(axis=0)
        usable = np.flatnonzero(squared > floor)
        if usable.size == 0:
            break
        j = int(usable[np.argmax((residual @ H[:, usable]) ** 2 / squared[usable])])
        q = H[:, j] / np.sqrt(squared[j])
        residual = residual - q * (q @ residual)
        H = H - np.outer(q, q @ H)  # keep only what each candidate could still add
        chosen.append(j)
    return chosen
