"""Fitting a mixture of Gaussians to X (N, D) by EM. Its density is in `prml.mixture_density`."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from prml import gaussian
from prml.arrays import Array, checked
from prml.kmeans import kmeans, spread_prototypes
from prml.labels import Labels, one_of_k
from prml.mixture_density import log_mixture, responsibilities


class Mixture(NamedTuple):
    """pi (K,), mu (K, D) and the covariances Sigma (K, D, D)."""

    pi: Array
    mu: Array
    Sigma: Array


class Fit(NamedTuple):
    """The parameters and the log likelihood at the start and after each iteration."""

    path: list[Mixture]
    log_likelihood: Array
    converged: bool

    @property
    def theta(self) -> Mixture:
        return self.path[-1]


class Collapse(ValueError):
    """A component has shrunk onto a point or a plane, where the likelihood has no maximum."""


def log_likelihood(X: ArrayLike, theta: Mixture) -> float:
    """ln p(X | pi, mu, Sigma)."""
    return float(log_mixture(X, *theta).sum())  # (9.14)


def e_step(X: ArrayLike, theta: Mixture) -> Array:
    """The responsibilities gamma (N, K)."""
    return responsibilities(X, *theta)  # (9.23)


def weighted_moments(X: ArrayLike, gamma: ArrayLike) -> tuple[Array, Array, Array]:
    """Each component's count (K,), mean (K, D) and covariance (K, D, D), given gamma (N, K).

    A component with no weight gets the moments of all the data. A covariance may be singular.
    """
    X = checked("X", X, None, None)
    gamma = checked("gamma", gamma, len(X), None)
    if X.size == 0:
        raise ValueError("X must not be empty")
    if (gamma < 0).any() or np.abs(gamma.sum(axis=1) - 1).max() > 1e-8:
        raise ValueError("each row of gamma must be non-negative and sum to 1")
    N_k = gamma.sum(axis=0)  # (9.27)
    weights = np.divide(gamma, N_k, out=np.full_like(gamma, 1 / len(X)), where=N_k > 0)
    mu = weights.T @ X  # (9.24)
    roots = [np.sqrt(w)[:, None] * (X - m) for w, m in zip(weights.T, mu, strict=True)]
    return N_k, mu, np.array([R.T @ R for R in roots])  # (9.25), about the new means


def m_step(X: ArrayLike, gamma: ArrayLike, *, shared: bool = False, floor: float = 0.0) -> Mixture:
    """The best parameters for fixed gamma (N, K). Raises Collapse if a covariance is singular.

    `shared` gives all components one covariance; `floor` is the least variance in any direction.
    """
    if not 0 <= floor < np.inf:
        raise ValueError(f"floor must be finite and not negative, not {floor}")
    N_k, mu, Sigma = weighted_moments(X, gamma)
    pi = N_k / N_k.sum()  # (9.26)
    if shared:
        Sigma[:] = np.tensordot(pi, Sigma, axes=1)
    if floor > 0:
        # Raising only the small eigenvalues is the exact constrained maximum, so the
        # likelihood still cannot fall. Adding a constant to the diagonal is not.
        variances, U = np.linalg.eigh(Sigma)
        Sigma += (U * np.maximum(floor - variances, 0)[:, None]) @ U.mT
    _require_regular(X, Sigma)
    return Mixture(pi, mu, Sigma)


def em(
    X: ArrayLike,
    start: Mixture,
    *,
    shared: bool = False,
    floor: float = 0.0,
    tolerance: float = 1e-9,
    max_iterations: int = 1000,
) -> Fit:
    """Iterate until the log likelihood per point changes by less than `tolerance`.

    The likelihood never falls, provided that `start` too obeys `shared` and `floor`.
    """
    X = checked("X", X, None, None)
    if not tolerance >= 0 or max_iterations < 1:
        raise ValueError("tolerance must not be negative, and max_iterations at least 1")
    path, history = [start], [log_likelihood(X, start)]
    for _ in range(max_iterations):
        gamma = e_step(X, path[-1])
        path.append(m_step(X, gamma, shared=shared, floor=floor))
        history.append(log_likelihood(X, path[-1]))  # (9.28)
        if abs(history[-1] - history[-2]) < tolerance * len(X):
            return Fit(path, np.array(history), converged=True)
    return Fit(path, np.array(history), converged=False)


def from_kmeans(
    X: ArrayLike, K: int, rng: np.random.Generator, *, shared: bool = False, floor: float = 0.0
) -> Mixture:
    """A start for EM: the shares, means and covariances of the clusters of one K-means run."""
    labels = kmeans(X, spread_prototypes(X, K, rng)).labels
    return m_step(X, one_of_k(labels, K), shared=shared, floor=floor)


def sample(theta: Mixture, N: int, rng: np.random.Generator) -> tuple[Array, Labels]:
    """N ancestral samples: the points (N, D), and the component that drew each one (N,)."""
    mu = checked("mu", theta.mu, None, None)
    log_mixture(mu, *theta)  # raises unless the parameters are valid
    labels = np.asarray(rng.choice(len(mu), size=N, p=theta.pi), dtype=np.int64)  # (9.10)
    X = np.empty((N, mu.shape[1]))
    for k, Sigma in enumerate(theta.Sigma):
        X[labels == k] = gaussian.sample(mu[k], Sigma, int(np.sum(labels == k)), rng)  # (9.11)
    return X, labels


def _require_regular(X: ArrayLike, Sigma: Array) -> None:
    """Raise if a width or a lack of correlation is mere round-off, whatever the units of X."""
    resolution = 1e-13 * np.abs(np.asarray(X, dtype=np.float64)).max(axis=0)
    for k, S in enumerate(Sigma):
        widths = np.sqrt(np.diag(S))
        flat = (widths <= resolution).any()
        if flat or np.linalg.eigvalsh(S / widths / widths[:, None])[0] < 1e-13:
            raise Collapse(f"component {k} has a singular covariance; restart, or raise `floor`")
