"""Basis functions. Each returns a design matrix, with one row for each input."""

import numpy as np
from numpy.typing import ArrayLike

from prml.arrays import Array, checked


def polynomial(x: ArrayLike, M: int) -> Array:
    """The powers 1, x, ..., x^M of each input: (N,) -> (N, M + 1)."""
    if M < 0:
        raise ValueError(f"the order M must not be negative, not {M}")
    return np.vander(checked("x", x, None), M + 1, increasing=True)  # (1.1)
