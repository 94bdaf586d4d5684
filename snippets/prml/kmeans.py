"""K-means and its relatives: points X (N, D), prototypes mu (K, D).

The book's r_nk is stored as labels (N,): r_nk = 1 exactly where labels[n] == k.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist

from prml.arrays import Array, checked, require_count
from prml.labels import Labels, checked_labels


class Clustering(NamedTuple):
    """The last labels (N,) and prototypes (K, D), and J after every E step and M step in turn."""

    labels: Labels
    mu: Array
    J: Array
    converged: bool


def squared_distances(X: ArrayLike, mu: ArrayLike) -> Array:
    """||x_n - mu_k||^2, (N, K)."""
    return _squared_distances(*_points_and_prototypes(X, mu))


def distortion(X: ArrayLike, labels: ArrayLike, mu: ArrayLike) -> float:
    """J for any labels (N,), which need not be those of the nearest prototypes."""
    X, mu = _points_and_prototypes(X, mu)
    return float(np.sum((X - mu[checked_labels(labels, len(X), len(mu))]) ** 2))  # (9.1)


def assign(X: ArrayLike, mu: ArrayLike) -> Labels:
    """The E step: each point's nearest prototype, (N,). A tie goes to the lowest index."""
    return np.asarray(squared_distances(X, mu).argmin(axis=1), dtype=np.int64)  # (9.2)


def update_means(X: ArrayLike, labels: ArrayLike, mu: ArrayLike) -> Array:
    """The M step: each cluster's mean, (K, D). A prototype with no points stays where it is."""
    X, mu = _points_and_prototypes(X, mu)
    labels = checked_labels(labels, len(X), len(mu))
    means = mu.copy()
    for k in np.flatnonzero(np.bincount(labels)):
        cluster = X.compress(labels == k, axis=0)
        # Averaging offsets keeps the mean of identical points exact, and so keeps ties tied.
        offsets = cluster - cluster[0]
        means[k] = cluster[0] + np.einsum("nd->d", offsets) / len(cluster)  # (9.4)
    return means


def kmeans(X: ArrayLike, mu: ArrayLike, max_iterations: int = 300) -> Clustering:
    """Alternate the two steps from the prototypes mu (K, D) until no label changes."""
    X, mu = _points_and_prototypes(X, mu)
    require_count(max_iterations=max_iterations)
    labels = assign(X, mu)
    J, n = [distortion(X, labels, mu)], np.arange(len(X))
    for _ in range(max_iterations):
        mu = update_means(X, labels, mu)
        squares = squared_distances(X, mu)  # one table serves the E step and both values of J
        previous, labels = labels, squares.argmin(axis=1)  # (9.2)
        J += [squares[n, previous].sum(), squares[n, labels].sum()]  # (9.1)
        if np.array_equal(labels, previous):
            return Clustering(labels, mu, np.array(J), converged=True)
    return Clustering(labels, mu, np.array(J), converged=False)


def random_prototypes(X: ArrayLike, K: int, rng: np.random.Generator) -> Array:
    """K distinct points (K, D), drawn uniformly from the distinct rows of X."""
    require_count(K=K)
    distinct = np.unique(checked("X", X, None, None), axis=0)
    if len(distinct) < K:
        raise ValueError(f"X has fewer than K = {K} distinct points")
    return distinct[rng.choice(len(distinct), K, replace=False)]


def spread_prototypes(X: ArrayLike, K: int, rng: np.random.Generator) -> Array:
    """K rows of X (K, D), chosen as in k-means++ (Arthur and Vassilvitskii, 2007).

    After the first, a point's chance is proportional to its squared distance from those chosen.
    """
    require_count(K=K)
    X = checked("X", X, None, None)
    if X.size == 0:
        raise ValueError("X must not be empty")
    chosen = [int(rng.integers(len(X)))]
    nearest = np.full(len(X), np.inf)
    while len(chosen) < K:
        nearest = np.minimum(nearest, _squared_distances(X, X[chosen[-1:]])[:, 0])
        if not nearest.any():
            raise ValueError(f"X has fewer than K = {K} distinct points")
        chosen.append(int(rng.choice(len(X), p=nearest / nearest.sum())))
    return X[chosen]


def online_kmeans(X: ArrayLike, mu: ArrayLike, eta: ArrayLike | None = None) -> Array:
    """One pass over X: the prototypes at the start and after each point, (N + 1, K, D).

    eta (N,) holds a rate in (0, 1] for each point. By default the rate is one over the number
    of points that the winning prototype has won, which makes it their running mean.
    """
    X, mu = _points_and_prototypes(X, mu)
    rates = None if eta is None else checked("eta", eta, len(X))
    if rates is not None and ((rates <= 0) | (rates > 1)).any():
        raise ValueError("eta must lie in (0, 1]")
    path, wins = [mu], np.zeros(len(mu))
    for n, x in enumerate(X):
        mu = mu.copy()
        k = np.sum((x - mu) ** 2, axis=1).argmin()
        wins[k] += 1
        mu[k] += (1 / wins[k] if rates is None else rates[n]) * (x - mu[k])  # (9.5)
        path.append(mu)
    return np.array(path)


def kmedoids(V: ArrayLike, medoids: ArrayLike) -> tuple[Labels, Labels]:
    """Labels (N,) and the indices (K,) of the points that end as prototypes, lowering (9.6).

    V[n, m] is the cost of representing point n by point m: not negative, and zero for n = m.
    `medoids` (K,) holds distinct indices to start from.
    """
    V = checked("V", V, None, None)
    if V.shape[0] != V.shape[1] or (V < 0).any() or np.diag(V).any():
        raise ValueError("V must be square and not negative, with a zero diagonal")
    chosen = checked_labels(medoids, K=len(V))
    if len(set(chosen)) < len(chosen):
        raise ValueError("medoids must be distinct")
    while True:
        labels = np.asarray(V[:, chosen].argmin(axis=1), dtype=np.int64)
        labels[chosen] = np.arange(len(chosen))  # even in a tie, a medoid represents itself
        previous = chosen.copy()
        for k in range(len(chosen)):
            members = np.flatnonzero(labels == k)
            costs = V[np.ix_(members, members)].sum(axis=0)
            # Only a real gain moves a medoid, so the loop ends.
            if costs.min() < (1 - 1e-12) * costs[members == chosen[k]].item():
                chosen[k] = members[costs.argmin()]
        if np.array_equal(chosen, previous):
            return labels, chosen


def quantised_bits(N: int, K: int) -> int:
    """The size of N pixels as K colours of 24 bits, with a whole number of bits for each label."""
    require_count(N=N, K=K)
    return 24 * K + N * int(K - 1).bit_length()


def _squared_distances(X: Array, mu: Array) -> Array:
    """For loops, which check their input once."""
    # cdist subtracts first; expanding the square would lose digits far from the origin.
    # It is quickest with the longer array second.
    squares = np.asarray(cdist(mu, X, "sqeuclidean"), dtype=np.float64).T
    if np.isinf(squares).any():
        raise ValueError("the squared distances overflow; rescale X")
    return squares


def _points_and_prototypes(X: ArrayLike, mu: ArrayLike) -> tuple[Array, Array]:
    X = checked("X", X, None, None)
    mu = checked("mu", mu, None, X.shape[1])
    if X.size == 0 or mu.size == 0:
        raise ValueError("X and mu must not be empty")
    return X, mu
