"""Support vector machines, all trained by one sequential minimal optimisation solver.

Inputs are X (N, D) and t (N,), with t in {-1, +1} for two classes. Every machine solves its dual
and returns an `SVM`, which is called on new inputs to give y(x). The Gram matrix is held in
memory, which suits up to a few thousand points.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prml.arrays import Array, checked, require_positive
from prml.kernels import Kernel

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class SVM:
    """y(x) = sum_n weights_n k(x, x_n) + b.

    `weights` (N,) holds a_n t_n for a classifier, and a_n - a^_n for regression. `C` is the bound
    on their size, and `epsilon` the half-width of a regression tube.
    """

    kernel: Kernel
    X: Array
    weights: Array
    b: float
    C: float
    epsilon: float = 0.0

    @property
    def support(self) -> Indices:
        """Which training points are support vectors."""
        return np.flatnonzero(self.weights)

    def __call__(self, X: ArrayLike) -> Array:
        """y(x) for each row: (M, D) -> (M,)."""
        X, S = checked("X", X, None, self.X.shape[1]), self.support
        if len(S) == 0:
            return np.full(len(X), self.b)
        return self.kernel(X, self.X[S]) @ self.weights[S] + self.b  # (7.13), (7.64)


def smo(
    K: Array,
    s: Array,
    q: Array,
    C: float,
    start: Array,
    tol: float,
    *,
    by_sign: bool = False,
    max_steps: int = 200_000,
) -> tuple[Array, Array]:
    """Maximise q^T c - c^T K c / 2 over c_n = s_n a_n, with 0 <= a_n <= C and sum(c) fixed.

    K is (N, N); q, the signs s and a feasible `start` for c are (N,). With `by_sign`, the sum is
    fixed within each sign. Returns c and the multiplier of each fixed sum, the positive first.
    """
    low, high = np.where(s > 0, 0.0, -C), np.where(s > 0, C, 0.0)
    groups = [s > 0, s < 0] if by_sign else [s != 0]
    diagonal = np.diag(K).copy()
    g = q - K @ start  # the gradient; in (7.32), the b that would put each point on its margin
    flat = 1e-14 * (diagonal.max() or 1.0)
    # Added to g, these infinities hide the points that have no room to rise, or to fall.
    no_rise = [np.where(group & (start < high), 0, -np.inf) for group in groups]
    no_fall = [np.where(group & (start > low), 0, np.inf) for group in groups]
    c, low, high = start.tolist(), low.tolist(), high.tolist()  # quicker one entry at a time

    @lru_cache(256)  # the same few points are chosen again and again
    def curvatures(i: int) -> tuple[Array, Array]:
        curvature = np.maximum(K[i, i] + diagonal - 2 * K[i], flat)
        return curvature, np.sqrt(curvature)

    for _ in range(max_steps):
        ends, gap = [], -np.inf
        for k in range(len(groups)):
            rise, fall = g + no_rise[k], g + no_fall[k]
            n = int(rise.argmax())
            top, bottom = rise.item(n), fall.item(fall.argmin())
            ends.append((top, bottom))
            if top - bottom > gap:  # work on the group that is furthest from its optimum
                gap, worst, i, slope = top - bottom, k, n, top - fall
        if gap <= tol:  # the KKT conditions hold
            return np.array(c), np.array([end[np.isfinite(end)].mean() for end in np.array(ends)])
        curvature, root = curvatures(i)
        j = int((slope / root).argmax())  # the partner that promises most
        room_i, room_j = high[i] - c[i], c[j] - low[j]
        step = min(slope.item(j) / curvature.item(j), room_i, room_j)
        # Land on a bound exactly, so that round-off makes no false support vectors.
        c[i] = high[i] if step >= room_i * (1 - 1e-12) else c[i] + step
        c[j] = low[j] if step >= room_j * (1 - 1e-12) else c[j] - step
        g -= step * (K[i] - K[j])
        for n in (i, j):
            no_rise[worst][n] = 0 if c[n] < high[n] else -np.inf
            no_fall[worst][n] = 0 if c[n] > low[n] else np.inf
    raise RuntimeError("SMO did not converge: rescale the inputs, or use a softer margin")


def _data(X: ArrayLike, t: ArrayLike, kernel: Kernel) -> tuple[Array, Array, Array]:
    X = checked("X", X, None, None).copy()
    if len(X) == 0:
        raise ValueError("X must have at least one row")
    return X, checked("t", t, len(X)), checked("the Gram matrix", kernel(X, X), len(X), len(X))


def _require_two_classes(t: Array) -> None:
    if set(t) != {-1.0, 1.0}:
        raise ValueError("t must hold both -1 and +1, and nothing else")


def _filled(s: Array, total: float, C: float) -> Array:
    """A c = s a in which the a_n of each sign add up to `total`, and none exceeds C."""
    rank = np.where(s > 0, np.cumsum(s > 0), np.cumsum(s < 0)) - 1
    a = np.clip(total - C * rank, 0, C)
    return np.asarray(s * np.where(a < 1e-12 * total, 0, a), dtype=np.float64)


def soft_margin(X: ArrayLike, t: ArrayLike, kernel: Kernel, C: float, *, tol: float = 1e-6) -> SVM:
    """Maximise (7.32) under (7.33) and (7.34). The KKT conditions hold to `tol`, in units of y."""
    X, t, K = _data(X, t, kernel)
    _require_two_classes(t)
    require_positive(C=C, tol=tol)
    c, (b,) = smo(K, t, t, C, np.zeros(len(t)), tol)
    return SVM(kernel, X, c, float(b), C)


def _fixed_total(K: Array, t: Array, total: float, tol: float) -> tuple[Array, float, float]:
    """Maximise (7.38) with a_n <= 1 and `total` in each class; rescale the margin to y = +-1."""
    c, size = _filled(t, total, 1.0), float(np.abs(K).max())
    # The height of the margin is not known beforehand, so tighten the tolerance until it is.
    for accuracy in size * np.logspace(-2, -14, 13):
        c, (plus, minus) = smo(K, t, np.zeros(len(t)), 1.0, c, accuracy, by_sign=True)
        height = float(minus - plus) / 2
        if height > 0 and accuracy <= tol * height:
            return c / height, float(plus + minus) / 2 / height, 1 / height
    raise ValueError("no margin is left: the classes overlap too much for this kernel and setting")


def hard_margin(X: ArrayLike, t: ArrayLike, kernel: Kernel, *, tol: float = 1e-6) -> SVM:
    """Maximise (7.10) under (7.11) and (7.12). Raises if the classes cannot be separated."""
    X, t, K = _data(X, t, kernel)
    _require_two_classes(t)
    require_positive(tol=tol)
    # Find the closest points of the two convex hulls. That problem has the same solution up to
    # scale, and stays bounded when the hulls overlap, which (7.10) does not. A total below 1 keeps
    # the upper bound out of reach.
    c, b, _ = _fixed_total(K, t, 0.5, tol)
    return SVM(kernel, X, c, b, np.inf)


def nu_classifier(
    X: ArrayLike, t: ArrayLike, kernel: Kernel, nu: float, *, tol: float = 1e-6
) -> SVM:
    """Maximise (7.38) under (7.39)-(7.41), and return the equivalent machine with its C."""
    X, t, K = _data(X, t, kernel)
    _require_two_classes(t)
    require_positive(nu=nu, tol=tol)
    largest = 2 * min(np.sum(t > 0), np.sum(t < 0)) / len(t)
    if nu > largest:
        raise ValueError(f"nu must be at most {largest:.4g}, twice the smaller class's share")
    return SVM(kernel, X, *_fixed_total(K, t, nu * len(t) / 2, tol))


def regression(
    X: ArrayLike, t: ArrayLike, kernel: Kernel, C: float, epsilon: float, *, tol: float = 1e-6
) -> SVM:
    """Maximise (7.61) under (7.58), (7.62) and (7.63). `tol` is relative to the range of t."""
    X, t, K = _data(X, t, kernel)
    require_positive(C=C, tol=tol)
    if not 0 <= epsilon < np.inf:
        raise ValueError(f"epsilon must be finite and not negative, not {epsilon}")
    N = len(t)
    s, q = np.repeat([1.0, -1.0], N), np.concatenate([t - epsilon, t + epsilon])
    c, (b,) = smo(np.tile(K, (2, 2)), s, q, C, np.zeros(2 * N), tol * float(np.ptp(t)))
    return SVM(kernel, X, c[:N] + c[N:], float(b), C, epsilon)


def nu_regression(
    X: ArrayLike, t: ArrayLike, kernel: Kernel, C: float, nu: float, *, tol: float = 1e-6
) -> SVM:
    """Maximise (7.70) under (7.71)-(7.74). As in the book, each multiplier is at most C / N."""
    X, t, K = _data(X, t, kernel)
    require_positive(C=C, nu=nu, tol=tol)
    if nu > 1:
        raise ValueError(f"nu must be at most 1, not {nu}")
    N = len(t)
    s, accuracy = np.repeat([1.0, -1.0], N), tol * float(np.ptp(t) or 1.0)
    start = _filled(s, nu * C / 2, C / N)
    c, (upper, lower) = smo(
        np.tile(K, (2, 2)), s, np.tile(t, 2), C / N, start, accuracy, by_sign=True
    )
    b, epsilon = float(upper + lower) / 2, max(float(upper - lower) / 2, 0.0)
    return SVM(kernel, X, c[:N] + c[N:], b, C / N, epsilon)


def one_class(X: ArrayLike, kernel: Kernel, nu: float, *, tol: float = 1e-6) -> SVM:
    """A boundary y = 0 round the data, with y < 0 at no more than a fraction nu of the points.

    Minimises a^T K a / 2 under 0 <= a_n <= 1 / (nu N) and sum(a) = 1.
    """
    X = checked("X", X, None, None)
    X, s, K = _data(X, np.ones(len(X)), kernel)
    require_positive(nu=nu, tol=tol)
    if nu > 1:
        raise ValueError(f"nu must be at most 1, not {nu}")
    C = 1 / (nu * len(X))
    a, (b,) = smo(K, s, np.zeros(len(X)), C, _filled(s, 1.0, C), tol * float(np.abs(K).max()))
    return SVM(kernel, X, a, float(b), C)


def _classes(X: ArrayLike, labels: ArrayLike) -> tuple[Array, Array, int]:
    X = checked("X", X, None, None)
    labels = checked("labels", labels, len(X))
    K = len(set(labels))
    if K < 2 or set(labels) != set(range(K)):
        raise ValueError("labels must be 0, ..., K - 1 with K >= 2, and each must occur")
    return X, labels, K


def one_versus_rest(
    X: ArrayLike, labels: ArrayLike, kernel: Kernel, C: float
) -> Callable[[Array], Array]:
    """A function from (M, D) to the scores y_k(x), (M, K). Their argmax is the rule (7.49)."""
    X, labels, K = _classes(X, labels)
    machines = [soft_margin(X, np.where(labels == k, 1, -1), kernel, C) for k in range(K)]
    return lambda new: np.column_stack([y(new) for y in machines])


def one_versus_one(
    X: ArrayLike, labels: ArrayLike, kernel: Kernel, C: float
) -> Callable[[Array], Array]:
    """A function from (M, D) to the votes for each class, (M, K). Votes can tie."""
    X, labels, K = _classes(X, labels)
    machines = {}
    for j, k in combinations(range(K), 2):
        pair = (labels == j) | (labels == k)
        machines[j, k] = soft_margin(X[pair], np.where(labels[pair] == j, 1, -1), kernel, C)

    def votes(new: Array) -> Array:
        count = np.zeros((len(new), K))
        for (j, k), y in machines.items():
            count[np.arange(len(new)), np.where(y(new) > 0, j, k)] += 1
        return count

    return votes
