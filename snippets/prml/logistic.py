"""Logistic, softmax and probit regression, fitted by Newton's method.

A target is 1 for class C_1 and 0 for C_2, or any probability between. No bias is added: put a
constant column in Phi. `alpha` is the precision of a zero-mean Gaussian prior on every weight,
and alpha = 0 asks for maximum likelihood, which raises `SeparableError` if it has no solution.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.linalg import cho_solve, helmert, solve_triangular
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.special import erfcx, expit, log_expit, log_ndtr, logsumexp

from prml.arrays import Array, checked, cholesky, require_positive
from prml.bayes_regression import GaussianWeights, isotropic_prior
from prml.laplace import ConvergenceError, newton

# -ln f(a) and its first two derivatives, for an activation function with f(-a) = 1 - f(a).
Loss = Callable[[Array], tuple[Array, Array, Array]]


class SeparableError(ValueError):
    """The likelihood keeps rising as the weights grow, so it has no maximum."""

    def __init__(self) -> None:
        super().__init__(
            "the classes are linearly separable, wholly or in part, so the maximum likelihood"
            " weights are infinite: pass alpha > 0"
        )


def cross_entropy(a: ArrayLike, t: ArrayLike) -> float:
    """The error for activations a (N,) and targets t (N,). It takes a because y rounds to 1."""
    a = checked("a", a, None)
    t = _targets(t, len(a))
    return -float(t @ log_expit(a) + (1 - t) @ log_expit(-a))  # (4.90)


def irls_step(w: ArrayLike, Phi: ArrayLike, t: ArrayLike) -> Array:
    """One full Newton step from w (M,), given Phi (N, M) and t (N,). It can overshoot."""
    Phi = _design(Phi)
    w, t = checked("w", w, Phi.shape[1]), _targets(t, len(Phi))
    a = Phi @ w
    y, not_y = expit(a), expit(-a)  # 1 - y would round to 0
    gradient = Phi.T @ ((1 - t) * y - t * not_y)  # y - t in (4.96)
    H = (Phi.T * (y * not_y)) @ Phi  # (4.97), (4.98)
    L = cholesky("the Hessian", H, len(w))
    step: Array = cho_solve((L, True), gradient)
    return w - step  # (4.99)


def fit_logistic(Phi: ArrayLike, t: ArrayLike, alpha: float = 0.0) -> Array:
    """The w (M,) that minimises (4.90) plus alpha |w|^2 / 2, given Phi (N, M) and t (N,)."""
    return _fit_two_classes(_logistic_loss, Phi, t, alpha)


def fit_probit(Phi: ArrayLike, t: ArrayLike, alpha: float = 0.0) -> Array:
    """As `fit_logistic`, with the activation function (4.114)."""
    return _fit_two_classes(_probit_loss, Phi, t, alpha)


def fit_noisy_labels(Phi: ArrayLike, t: ArrayLike, epsilon: float, alpha: float) -> Array:
    """Logistic regression in which each label was flipped with probability epsilon, (4.117).

    The error is not convex, so this is a local minimum. alpha must be positive, because the
    error is bounded and can be lowest at infinity even when the classes overlap.
    """
    if not 0 < epsilon < 0.5:
        raise ValueError(f"epsilon must lie strictly between 0 and 0.5, not {epsilon}")
    require_positive(alpha=alpha)
    return _fit_two_classes(partial(_noisy_loss, epsilon=epsilon), Phi, t, alpha)


def map_weights(prior: GaussianWeights, Phi: ArrayLike, t: ArrayLike) -> Array:
    """The w (M,) that maximises (4.142), for any Gaussian prior, Phi (N, M) and t (N,)."""
    Phi = checked("Phi", Phi, None, len(prior.m))
    return _minimise(_logistic_loss, Phi, _targets(t, len(Phi)), prior.m, prior.R)


def log_softmax(A: ArrayLike) -> Array:
    """ln y_nk for the activations A = Phi W: (N, K) -> (N, K)."""
    A = checked("A", A, None, None)
    shifted: Array = A - A.max(axis=1, keepdims=True)  # changes no y
    log_total: Array = logsumexp(shifted, axis=1, keepdims=True)
    return shifted - log_total  # ln of (4.104)


def fit_softmax(Phi: ArrayLike, T: ArrayLike, alpha: float = 0.0) -> Array:
    """W (M, K), a column for each class, that minimises (4.108) plus alpha |W|^2 / 2.

    Phi is (N, M) and T (N, K) has rows that sum to 1. Of all the W that give the same
    probabilities, this is the one whose columns sum to the zero vector.
    """
    Phi = _design(Phi)
    T = _target_rows(T, len(Phi))
    M, K = Phi.shape[1], T.shape[1]
    Q, P, R = _whitened(Phi, _prior_root(Phi, alpha))
    C = helmert(K)  # K - 1 orthonormal rows that avoid the flat direction (1, ..., 1)
    j, k = np.triu_indices(K, 1)
    contrasts = (C[:, j] - C[:, k]).T

    def weights(v: Array) -> Array:
        V: Array = v.reshape(K - 1, M).T @ C
        return V

    def error(v: Array) -> float:
        V = weights(v)
        return float(-np.sum(T * log_softmax(Q @ V)) + np.sum((P @ V) ** 2) / 2)  # (4.108)

    def derivatives(v: Array) -> tuple[Array, Array]:
        V = weights(v)
        Y = np.exp(log_softmax(Q @ V))
        # Both derivatives are summed over pairs of classes, so that 1 - y is never formed.
        misses = (Y[:, j] * T[:, k] - Y[:, k] * T[:, j]) @ contrasts  # (Y - T) C^T
        gradient = misses.T @ Q + C @ V.T @ P.T @ P  # (4.109)
        pairs = Y[:, j] * Y[:, k]
        H = np.kron(np.eye(K - 1), P.T @ P).reshape(K - 1, M, K - 1, M)
        for r, c in zip(*np.triu_indices(K - 1), strict=True):
            H[r, :, c] += (Q.T * (pairs @ (contrasts[:, r] * contrasts[:, c]))) @ Q  # (4.110)
            H[c, :, r] = H[r, :, c]
        return gradient.ravel(), np.asarray(H, dtype=np.float64).reshape(len(v), len(v))

    V = weights(newton(error, derivatives, np.zeros((K - 1) * M), scale=float(alpha == 0)))
    if alpha == 0:
        _require_maximum(Q, T, log_softmax(Q @ V))
    W: Array = solve_triangular(R, V)
    return W


def separable(Phi: ArrayLike, T: ArrayLike) -> bool:
    """Whether some direction of the weights helps one training point and harms none.

    That is exactly when the likelihood has no maximum. It includes points on the boundary, and
    one class parted from several that overlap. T is (N, K), or (N,) for two classes. An overlap
    below about 1e-7 of the spread of the data counts as none.
    """
    Phi = _design(Phi)
    T = _two_columns(_targets(T, len(Phi))) if np.ndim(T) == 1 else _target_rows(T, len(Phi))
    U = _column_space(Phi)
    if U.size == 0:
        return False
    # One margin a_nk - a_nj for each class k that point n belongs to, and each rival j.
    K = T.shape[1]
    n, k, j = np.nonzero((T > 0)[:, :, None] & ~np.eye(K, dtype=bool))
    signs = np.eye(K)[k] - np.eye(K)[j]
    rows = U[n] * np.sqrt(len(U))
    margins = sparse.hstack([sparse.csr_array(rows * signs[:, [c]]) for c in range(1, K)])
    # Maximise their sum, keeping each non-negative and the sum at most N: the answer is 0 or N.
    total = np.asarray(margins.sum(axis=0))
    limits = [LinearConstraint(margins, lb=0), LinearConstraint(total[None], ub=len(U))]
    result = milp(-total, constraints=limits, bounds=Bounds(-np.inf, np.inf))
    if result.fun is None or not result.success:
        raise ConvergenceError(f"could not decide separability: {result.message}")
    return bool(-result.fun > len(U) / 2)


def _logistic_loss(a: Array) -> tuple[Array, Array, Array]:
    return -log_expit(a), -expit(-a), expit(a) * expit(-a)  # (4.88)


def _probit_loss(a: Array) -> tuple[Array, Array, Array]:
    ratio = np.sqrt(2 / np.pi) / erfcx(-a / np.sqrt(2))  # N(a | 0, 1) / Phi(a), never 0 / 0
    return -log_ndtr(a), -ratio, np.clip(ratio * (ratio + a), 0, 1)


def _noisy_loss(a: Array, epsilon: float) -> tuple[Array, Array, Array]:
    y, not_y = expit(a), expit(-a)
    p = epsilon + (1 - 2 * epsilon) * y  # (4.117)
    ratio = (1 - 2 * epsilon) * y * not_y / p
    return -np.log(p), -ratio, ratio * (ratio + y - not_y)


def _fit_two_classes(loss: Loss, Phi: ArrayLike, t: ArrayLike, alpha: float) -> Array:
    Phi = _design(Phi)
    t = _targets(t, len(Phi))
    w = _minimise(loss, Phi, t, np.zeros(Phi.shape[1]), _prior_root(Phi, alpha))
    if alpha == 0:
        log_Y = -np.column_stack([loss(-Phi @ w)[0], loss(Phi @ w)[0]])
        _require_maximum(Phi, _two_columns(t), log_Y)
    return w


def _minimise(loss: Loss, Phi: Array, t: Array, m0: Array, root: Array) -> Array:
    """Minimise the error plus |root (w - m0)|^2 / 2."""
    Q, P, R = _whitened(Phi, root)
    centre = root @ m0

    def error(v: Array) -> float:
        a, offset = Q @ v, P @ v - centre
        return float(t @ loss(a)[0] + (1 - t) @ loss(-a)[0] + offset @ offset / 2)

    def derivatives(v: Array) -> tuple[Array, Array]:
        (_, slope1, bend1), (_, slope0, bend0) = loss(Q @ v), loss(-Q @ v)
        gradient = Q.T @ (t * slope1 - (1 - t) * slope0) + P.T @ (P @ v - centre)  # (4.96)
        return gradient, (Q.T * (t * bend1 + (1 - t) * bend0)) @ Q + P.T @ P  # (4.97), (4.143)

    # With a prior there is a minimum, however small the error is there. Without one, stop
    # chasing an error that may be on its way to zero.
    v = newton(error, derivatives, np.zeros(len(m0)), scale=float(len(root) == 0))
    w: Array = solve_triangular(R, v)
    return w


def _whitened(Phi: Array, root: Array) -> tuple[Array, Array, Array]:
    """Q, P and R with Phi = Q R and root = P R, so that v = R w has orthonormal features.

    Newton's method takes the same steps in v, without squaring the condition number of Phi.
    """
    R = np.asarray(np.linalg.qr(np.vstack([Phi, root]), mode="r"), dtype=np.float64)
    rows = solve_triangular(R, np.vstack([Phi, root]).T, trans="T").T
    return rows[: len(Phi)], rows[len(Phi) :], R


def _prior_root(Phi: Array, alpha: float) -> Array:
    """A square root of the prior's precision, which has no rows if alpha = 0."""
    M = Phi.shape[1]
    if not 0 <= alpha < np.inf:
        raise ValueError(f"alpha must be finite and not negative, not {alpha}")
    if alpha > 0:
        return isotropic_prior(M, alpha).R
    if _column_space(Phi).shape[1] < M:
        raise ValueError(
            "the columns of Phi are linearly dependent, so the likelihood cannot determine"
            " the weights: drop the redundant columns or pass alpha > 0"
        )
    return np.zeros((0, M))


def _require_maximum(Phi: Array, T: Array, log_Y: Array) -> None:
    """Raise unless the fit that gave the log probabilities log_Y (N, K) is a true maximum."""
    # Weights on their way to infinity stop only when some probability is all but zero.
    if log_Y.min() > np.log(1e-6 / len(T)):
        return
    all_correct = bool((T.max(axis=1) == 1).all() and (log_Y[T == 1] > np.log(0.6)).all())
    if all_correct or separable(Phi, T):
        raise SeparableError


def _column_space(Phi: Array) -> Array:
    """An orthonormal basis (N, rank), whatever the units of the columns."""
    sizes = np.abs(Phi).max(axis=0)
    U, s, _ = np.linalg.svd(Phi / np.where(sizes > 0, sizes, 1), full_matrices=False)
    return np.asarray(U[:, s > s[0] * max(Phi.shape) * np.finfo(float).eps], dtype=np.float64)


def _design(Phi: ArrayLike) -> Array:
    Phi = checked("Phi", Phi, None, None)
    if Phi.size == 0:
        raise ValueError("Phi must not be empty")
    return Phi


def _targets(t: ArrayLike, N: int) -> Array:
    t = checked("t", t, N)
    if ((t < 0) | (t > 1)).any():
        raise ValueError("t must lie between 0 and 1; recode labels of -1 and +1 as 0 and 1")
    return t


def _target_rows(T: ArrayLike, N: int) -> Array:
    T = checked("T", T, N, None)
    if T.shape[1] < 2 or (T < 0).any() or np.abs(T.sum(axis=1) - 1).max() > 1e-9:
        raise ValueError("T must have at least two columns, and rows of probabilities summing to 1")
    return T


def _two_columns(t: Array) -> Array:
    return np.column_stack([1 - t, t])
