"""Generative classifiers: fit p(x | C_k) and p(C_k), then apply Bayes' theorem."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import cho_solve

from prml.arrays import Array, checked, cholesky, require_positive
from prml.decision import class_posterior
from prml.discriminants import LinearDiscriminant
from prml.gaussian import log_gaussian, maximum_likelihood
from prml.labels import Labels, checked_labels, class_counts, one_of_k


class GaussianClasses(NamedTuple):
    """Priors pi (K,), means mu (K, D) and covariances Sigma (K, D, D), which may all be equal."""

    pi: Array
    mu: Array
    Sigma: Array

    def posterior(self, X: ArrayLike) -> Array:
        """p(C_k | x_n) as (N, K), given X (N, D)."""
        logs = [log_gaussian(X, m, S) for m, S in zip(self.mu, self.Sigma, strict=True)]
        return class_posterior(np.column_stack(logs), self.pi)  # (4.62)


class NaiveBayes(NamedTuple):
    """Priors pi (K,), and mu (K, M, L): the probability in class k that feature m has state l."""

    pi: Array
    mu: Array

    def posterior(self, X: ArrayLike) -> Array:
        """p(C_k | x_n) as (N, K), given states X (N, M) from 0 to L - 1."""
        _, M, L = self.mu.shape
        # Looking the state up, rather than multiplying by its code, avoids 0 * ln 0.
        with np.errstate(divide="ignore"):
            terms = np.log(self.mu)[:, np.arange(M), _states(X, M, L)]  # (K, N, M)
        return class_posterior(terms.sum(axis=2).T, self.pi)  # (4.82) and (4.62)


def fit_gaussian_classes(
    X: ArrayLike, labels: ArrayLike, *, shared: bool = True, ridge: float = 0.0
) -> GaussianClasses:
    """Maximum likelihood for X (N, D) and labels (N,); `ridge` is added to every variance."""
    X = checked("X", X, None, None)
    labels = checked_labels(labels, len(X))
    _require_not_negative("ridge", ridge)
    pi = class_counts(labels) / len(X)  # (4.73)
    fits = [maximum_likelihood(X[labels == k]) for k in range(len(pi))]
    mu = np.array([fit.mu for fit in fits])  # (4.75), (4.76)
    Sigma = np.array([fit.Sigma for fit in fits])  # (4.79), (4.80)
    if shared:
        Sigma[:] = np.tensordot(pi, Sigma, axes=1)  # (4.78)
    Sigma += ridge * np.eye(X.shape[1])
    if any(_is_singular(S, size) for S, size in zip(Sigma, np.abs(mu), strict=True)):
        raise ValueError("a covariance is singular: use more points, fewer inputs or a ridge")
    return GaussianClasses(pi, mu, Sigma)


def linear_activations(pi: ArrayLike, mu: ArrayLike, Sigma: ArrayLike) -> LinearDiscriminant:
    """The a_k(x) of (4.68), given pi (K,), mu (K, D) and the one shared Sigma (D, D)."""
    mu = checked("mu", mu, None, None)
    K, D = mu.shape
    pi = checked("pi", pi, K)
    require_positive(pi=pi)
    W = cho_solve((cholesky("Sigma", Sigma, D), True), mu.T)  # (4.69)
    return LinearDiscriminant(W, -(mu.T * W).sum(axis=0) / 2 + np.log(pi))  # (4.70)


def fit_naive_bayes(
    X: ArrayLike, labels: ArrayLike, L: int = 2, pseudocount: float = 1.0
) -> NaiveBayes:
    """Count the states, 0 to L - 1, in X (N, M) for each class in labels (N,).

    Every state starts with `pseudocount` observations. Zero gives maximum likelihood.
    """
    states = _states(X, None, L)
    labels = checked_labels(labels, len(states))
    _require_not_negative("pseudocount", pseudocount)
    N_k, T = class_counts(labels), one_of_k(labels)
    counts = np.stack([T.T @ (states == l) for l in range(L)], axis=2) + pseudocount
    return NaiveBayes(N_k / len(states), counts / counts.sum(axis=2, keepdims=True))


def _states(X: ArrayLike, M: int | None, L: int) -> Labels:
    values = checked("X", X, None, M)
    if not np.isin(values, np.arange(L)).all():
        raise ValueError(f"X must hold whole numbers from 0 to {L - 1}")
    return values.astype(np.int64)


def _require_not_negative(name: str, value: float) -> None:
    if not 0 <= value < np.inf:
        raise ValueError(f"{name} must be finite and not negative, not {value}")


def _is_singular(Sigma: Array, size: Array) -> bool:
    """Cholesky alone can miss this: round-off may leave a zero variance slightly positive."""
    sigma = np.sqrt(np.diag(Sigma))
    if (sigma <= 1e-14 * size).any():
        return True
    return bool(np.linalg.eigvalsh(Sigma / np.outer(sigma, sigma))[0] < 1e-13)
