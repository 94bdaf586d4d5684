"""Newton's method, the Laplace approximation at the mode that it finds, and BIC."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import cho_factor, cho_solve

from prml.arrays import Array, checked, cholesky

MOST_STEPS = 1000


class ConvergenceError(RuntimeError):
    """Newton's method did not reach a stationary point."""


class Laplace(NamedTuple):
    """q(z) = N(z | z0, A^-1), with the mode z0 (M,) and the precision A (M, M); and ln Z."""

    z0: Array
    A: Array
    log_Z: float


def laplace(
    log_f: Callable[[Array], float],
    gradient: Callable[[Array], ArrayLike],
    hessian: Callable[[Array], ArrayLike],
    start: ArrayLike,
) -> Laplace:
    """Approximate f / Z at the mode uphill from start (M,), given ln f and its derivatives.

    Where f is zero, log_f should return -inf.
    """

    def derivatives(z: Array) -> tuple[Array, Array]:
        return -np.asarray(gradient(z), float), -np.asarray(hessian(z), float)

    z0 = newton(lambda z: -log_f(z), derivatives, start)  # (4.126)
    g, A = derivatives(z0)  # (4.132)
    log_Z = log_normaliser(log_f(z0), A)
    # On a flat top, or a slope that levels off for ever, A shrinks with each further step.
    further = derivatives(z0 - np.linalg.solve(A, g))[1]
    if abs(np.linalg.slogdet(further)[1] - np.linalg.slogdet(A)[1]) > 0.01:
        raise ValueError("ln f has no curved peak here, so there is no Gaussian to fit")
    return Laplace(z0, A, log_Z)


def log_normaliser(log_f0: float, A: ArrayLike) -> float:
    """The estimate of ln Z from the height ln f(z0) and the curvature A (M, M) of a peak."""
    M = len(checked("A", A, None, None))
    L = cholesky("the curvature A", A, M)  # |A|^(1/2) is the product of its diagonal
    log_volume = M / 2 * np.log(2 * np.pi) - np.log(np.diag(L)).sum()
    return float(checked("log_f0", log_f0) + log_volume)  # ln of (4.135)


def bic(log_likelihood: float, M: int, N: int) -> float:
    """BIC for the fitted log likelihood of N points, under a model with M free parameters.

    Larger is better. Most other software reports -2 times this.
    """
    if not (M >= 0 and N >= 1) or M % 1 or N % 1:
        raise ValueError(f"M and N must be whole numbers with M >= 0 and N >= 1, not {M} and {N}")
    return float(checked("log_likelihood", log_likelihood) - M / 2 * np.log(N))  # (4.139)


def newton(
    error: Callable[[Array], float],
    derivatives: Callable[[Array], tuple[Array, Array]],
    start: ArrayLike,
    *,
    scale: float = 1.0,
) -> Array:
    """A stationary point (M,) downhill from start: Newton steps, halved until the error falls.

    `derivatives` returns the gradient (M,) and the Hessian (M, M). The search ends when a step
    promises a gain that is negligible beside the error, or beside `scale` if that is larger.
    """
    w = checked("start", start, None)
    M, E = len(w), float(error(w))
    if M == 0 or not np.isfinite(E):
        raise ValueError("start must be a non-empty vector at which the function is finite")
    for _ in range(MOST_STEPS):
        g, H = derivatives(w)
        g = checked("the gradient", g, M)
        step = _downhill_step(g, checked("the Hessian", H, M, M))
        gain, size = -float(g @ step), max(abs(E), scale)
        if gain <= 1e-13 * size:
            # Too small a gain to see in E, but the step still doubles the correct digits of w.
            return w + step if error(w + step) <= E + 1e-9 * size else w
        length = 1.0
        while not (E_new := float(error(w + length * step))) < E - 1e-4 * length * gain:
            length /= 2
            if length == 0 or np.array_equal(w + length * step, w):
                if gain <= 1e-8 * size:  # what is left is hidden by round-off in E
                    return w
                raise ConvergenceError(
                    "no step improves the function: its optimum may lie on a boundary,"
                    " or the derivatives may be wrong"
                )
        w, E = w + length * step, E_new
    raise ConvergenceError(f"no optimum after {MOST_STEPS} Newton steps: there may be none")


def _downhill_step(g: Array, H: Array) -> Array:
    """-H^-1 g, with any curvature that is not positive made so."""
    d: Array = np.sqrt(np.abs(np.diag(H)))  # take out the units of each coordinate
    d[d == 0] = 1
    g, H = g / d, H / d / d[:, None]
    step: Array
    try:
        step = cho_solve(cho_factor(H), g)
    except np.linalg.LinAlgError:
        curvatures, U = np.linalg.eigh(H)
        step = U @ (U.T @ g / np.maximum(np.abs(curvatures), 1e-12))
    return -step / d  # (4.92)
