"""Densities and classifiers that keep the data: histograms, kernels and nearest neighbours.

X (N, D) is the training set and X_new (L, D) holds the points to evaluate. The kernel and
neighbour methods may compare every pair, and then need memory for L x N distances.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist
from scipy.special import gammaln, logsumexp

from prml.arrays import Array, checked, require_positive

Indices = NDArray[np.int64]


def histogram_density(x: ArrayLike, edges: ArrayLike) -> Array:
    """The density (B,) in each of the bins between edges (B + 1,), which must cover x (N,).

    A point on an edge belongs to the bin on its right, except on the last edge.
    """
    x, edges = checked("x", x, None), checked("edges", edges, None)
    Delta = np.diff(edges)
    if len(Delta) == 0 or (Delta <= 0).any():
        raise ValueError("edges must hold at least two values, in increasing order")
    if len(x) == 0 or x.min() < edges[0] or x.max() > edges[-1]:
        raise ValueError("x must hold at least one point, and none outside the edges")
    n = np.bincount(np.searchsorted(edges[1:-1], x, side="right"), minlength=len(Delta))
    return np.asarray(n / (len(x) * Delta))  # (2.241)


def cube_density(X: ArrayLike, X_new: ArrayLike, h: float) -> Array:
    """The density (L,) estimated by counting the points in a cube of side h."""
    require_positive(h=checked("h", h))
    X, X_new = _points(X, X_new)
    N, D = X.shape
    K = (cdist(X_new, X, "chebyshev") <= h / 2).sum(axis=1)  # (2.248)
    with np.errstate(divide="ignore"):  # an empty cube gives 0, even if h^D underflows
        return np.asarray(np.exp(np.log(K / N) - D * np.log(h)))  # (2.249)


def log_kernel_density(X: ArrayLike, X_new: ArrayLike, h: float) -> Array:
    """ln p(x) (L,), with a Gaussian of standard deviation h on each row of X."""
    X, X_new = _points(X, X_new)
    # Far from the data every kernel underflows, so they are added as logarithms.
    log_sum = logsumexp(_log_kernels(X, X_new, h), axis=1)
    return np.asarray(log_sum - np.log(len(X)))  # ln of (2.250)


def leave_one_out_score(X: ArrayLike, h: float) -> float:
    """The mean of ln p(x_n), where each p is (2.250) built from the other N - 1 points."""
    X, _ = _points(X, X)
    if len(X) < 2:
        raise ValueError("X must hold at least two points")
    log_k = _log_kernels(X, X, h)
    np.fill_diagonal(log_k, -np.inf)  # no point may support itself
    return float(np.mean(logsumexp(log_k, axis=1)) - np.log(len(X) - 1))


def nearest(X: ArrayLike, X_new: ArrayLike, K: int) -> tuple[Array, Indices]:
    """The distances (L, K) and row numbers (L, K) of the K nearest points, nearest first.

    Of two points at the same distance, the earlier row of X counts as the nearer.
    """
    X, X_new = _points(X, X_new)
    if not isinstance(K, int | np.integer) or not 1 <= K <= len(X):
        raise ValueError(f"K must be an integer from 1 to {len(X)}, not {K!r}")
    distances = cdist(X_new, X)
    rows = smallest(distances, K)
    return np.take_along_axis(distances, rows, axis=1), rows


def smallest(d: Array, K: int) -> Indices:
    """The columns (L, K) of the K least entries in each row of d (L, N): least, then earliest."""
    columns = np.sort(np.argpartition(d, K - 1, axis=1)[:, :K], axis=1)
    values = np.take_along_axis(d, columns, axis=1)
    columns = np.take_along_axis(columns, np.argsort(values, axis=1, kind="stable"), axis=1)
    # A partition breaks a tie for the K-th place arbitrarily, so sort such rows in full.
    tied = np.count_nonzero(d <= values.max(axis=1, keepdims=True), axis=1) > K
    columns[tied] = np.argsort(d[tied], axis=1, kind="stable")[:, :K]
    return columns.astype(np.int64)


def log_neighbour_density(X: ArrayLike, X_new: ArrayLike, K: int) -> Array:
    """ln p(x) (L,) from the ball that holds K points; infinite where that ball has no volume."""
    X, X_new = _points(X, X_new)
    N, D = X.shape
    r = nearest(X, X_new, K)[0][:, -1]
    log_unit_ball = D / 2 * np.log(np.pi) - gammaln(D / 2 + 1)  # (1.144)
    with np.errstate(divide="ignore"):
        log_V = log_unit_ball + D * np.log(r)
    return np.asarray(np.log(K / N) - log_V)  # ln of (2.246)


def neighbour_posterior(X: ArrayLike, t: ArrayLike, X_new: ArrayLike, K: int) -> Array:
    """p(C_k | x) (L, C), given the classes t (N,), numbered from 0 to C - 1."""
    _, K_k = _votes(X, t, X_new, K)
    return np.asarray(K_k / K)  # (2.256)


def neighbour_classify(X: ArrayLike, t: ArrayLike, X_new: ArrayLike, K: int) -> Indices:
    """The class (L,) with most votes. Of tied classes, the one with the nearest member wins."""
    voters, K_k = _votes(X, t, X_new, K)
    support = np.take_along_axis(K_k, voters, axis=1)  # the votes for each neighbour's class
    first_winner = support.argmax(axis=1)  # neighbours are in order of distance
    return np.asarray(voters[np.arange(len(voters)), first_winner])


def _points(X: ArrayLike, X_new: ArrayLike) -> tuple[Array, Array]:
    X = checked("X", X, None, None)
    if X.size == 0:
        raise ValueError("X must not be empty")
    return X, checked("X_new", X_new, None, X.shape[1])


@np.errstate(over="ignore", invalid="ignore")  # an overflow leaves the order unclear
def _quick_search(X: Array, X_new: Array, K: int) -> Indices:
    """The rows that `nearest` gives. It is asked only where a tie or round-off may decide."""
    if not isinstance(K, int | np.integer) or not 1 <= K <= len(X) / 20:
        return nearest(X, X_new, K)[1]  # too few points could be passed over
    if X.shape[1] <= 8:  # with more inputs, a search tree visits most of the points anyway
        distances, rows = map(np.asarray, KDTree(X).query(X_new, K + 1))
        scale = distances[:, -1] ** 2
    else:
        # ||b - a||^2 = ||b||^2 - 2 b^T a + ||a||^2, and the first term does not affect the order.
        A, B = X - X[0], X_new - X[0]
        squares = np.vecdot(A, A)
        rows = smallest(-2 * B @ A.T + squares, K + 1)
        distances = np.column_stack([np.linalg.norm(X_new - X[n], axis=1) for n in rows.T])
        scale = np.vecdot(B, B) + squares.max()
    # One neighbour more than K shows whether the last place is contested.
    clear = np.all(np.diff(distances**2, axis=1) > 1e-10 * scale[:, None], axis=1)
    rows[~clear, :K] = nearest(X, X_new[~clear], K)[1]
    return rows[:, :K]


def _log_kernels(X: Array, X_new: Array, h: float) -> Array:
    """ln N(x | x_n, h^2 I) for every pair: (L, N)."""
    require_positive(h=checked("h", h))
    log_constant = -X.shape[1] * (np.log(2 * np.pi) / 2 + np.log(h))
    with np.errstate(over="ignore"):  # beyond the range of a float, -inf is the answer
        return np.asarray(log_constant - (cdist(X_new, X) / h) ** 2 / 2)


def _votes(X: ArrayLike, t: ArrayLike, X_new: ArrayLike, K: int) -> tuple[Indices, Indices]:
    """The class of each neighbour (L, K), and the count K_k of each class (L, C)."""
    X, X_new = _points(X, X_new)
    classes = checked("t", t, len(X))
    if (classes < 0).any() or (classes % 1).any():
        raise ValueError("t must hold whole numbers from 0 upwards")
    voters = classes.astype(np.int64)[_quick_search(X, X_new, K)]
    K_k = np.zeros((len(X_new), int(classes.max()) + 1), dtype=np.int64)
    np.add.at(K_k, (np.arange(len(X_new))[:, None], voters), 1)
    return voters, K_k
