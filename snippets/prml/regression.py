"""Point estimates for models that are linear in their weights."""

import numpy as np
from numpy.typing import ArrayLike

from prml.arrays import Array, checked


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
