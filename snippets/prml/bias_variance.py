"""Squared bias and variance of a regression method, averaged over inputs."""

import numpy as np
from numpy.typing import ArrayLike

from prml.arrays import checked, require_positive


def bias_and_variance(Y: ArrayLike, h: ArrayLike) -> tuple[float, float]:
    """Squared bias and variance of L fits Y (L, N), at N inputs where the truth is h (N,)."""
    Y = checked("Y", Y, None, None)
    h = checked("h", h, Y.shape[1])
    if Y.size == 0:
        raise ValueError("Y must not be empty")
    y_bar = Y.mean(axis=0)  # (3.45)
    return float(np.mean((y_bar - h) ** 2)), float(np.mean((Y - y_bar) ** 2))  # (3.46), (3.47)


def ridge_bias_and_variance(
    Phi: ArrayLike, h: ArrayLike, beta: float, lam: float
) -> tuple[float, float]:
    """The exact values for (3.28) at its own fixed inputs, given Phi (N, M) and the truth h (N,).

    Only the noise, of precision beta, changes from one data set to the next.
    """
    Phi = checked("Phi", Phi, None, None)
    h = checked("h", h, len(Phi))
    require_positive(beta=beta)
    if not 0 <= lam < np.inf:
        raise ValueError(f"lam must be finite and not negative, not {lam}")
    if Phi.size == 0:
        raise ValueError("Phi must not be empty")
    U, s, _ = np.linalg.svd(Phi, full_matrices=False)
    real = s > s[0] * max(Phi.shape) * np.finfo(np.float64).eps  # the rest is round-off
    U, s = U[:, real], s[real]
    f = s**2 / (s**2 + lam)
    average_fit = U @ (f * (U.T @ h))
    return float(np.mean((average_fit - h) ** 2)), float(f @ f / (len(h) * beta))
