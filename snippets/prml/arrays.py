"""The array type, and the checks that every algorithm makes on its input."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def checked(name: str, value: ArrayLike, *shape: int | None) -> Array:
    """`value` as finite floats of this shape, in which None stands for any length."""
    array = finite(name, value)
    if array.ndim != len(shape) or any(
        wanted not in (None, actual) for wanted, actual in zip(shape, array.shape, strict=True)
    ):
        expected = ", ".join("any" if length is None else str(length) for length in shape)
        raise ValueError(f"{name} must have shape ({expected}), not {array.shape}")
    return array


def finite(name: str, value: ArrayLike) -> Array:
    """`value` as finite floats, of any shape."""
    array = np.asarray(value, dtype=np.float64)
    if not np.isfinite(array).all():
        raise ValueError(f"{name} contains NaN or infinity")
    return array


def require_positive(**values: ArrayLike) -> None:
    for name, value in values.items():
        if not (finite(name, value) > 0).all():
            raise ValueError(f"{name} must be positive, not {value!r}")


def cholesky(name: str, matrix: ArrayLike, D: int) -> Array:
    """The lower triangular L with L L^T = matrix, which must be (D, D) and positive definite."""
    A = checked(name, matrix, D, D)
    if np.abs(A - A.T).max() > 1e-8 * np.abs(A).max():
        raise ValueError(f"{name} must be symmetric")
    try:
        return np.asarray(np.linalg.cholesky(A), dtype=np.float64)
    except np.linalg.LinAlgError:
        raise ValueError(f"{name} must be positive definite") from None


def require_count(least: int = 1, **counts: int) -> None:
    for name, count in counts.items():
        if not isinstance(count, int | np.integer) or count < least:
            raise ValueError(f"{name} must be an integer of at least {least}, not {count!r}")


def log_probability(p: Array) -> Array:
    """ln p, in which an impossible event gets minus infinity without a warning."""
    with np.errstate(divide="ignore"):
        return np.log(p)
