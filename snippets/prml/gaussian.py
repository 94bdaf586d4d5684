"""The Gaussian distribution: its density, its parts, the linear-Gaussian model and its fit."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve_triangular

from prml.arrays import Array, checked, cholesky, finite, require_positive


class Gaussian(NamedTuple):
    """A mean (D,) and a covariance (D, D), never a precision."""

    mu: Array
    Sigma: Array


def normal(x: ArrayLike, mu: ArrayLike, sigma2: ArrayLike) -> Array:
    """The univariate density N(x | mu, sigma2), entry by entry. sigma2 is the variance."""
    require_positive(sigma2=sigma2)
    x, mu, sigma2 = finite("x", x), finite("mu", mu), finite("sigma2", sigma2)
    return np.exp(-((x - mu) ** 2) / (2 * sigma2)) / np.sqrt(2 * np.pi * sigma2)  # (1.46)


def log_gaussian(X: ArrayLike, mu: ArrayLike, Sigma: ArrayLike) -> Array:
    """ln N(x_n | mu, Sigma) for each row of X: (N, D) -> (N,)."""
    mu = checked("mu", mu, None)
    D = len(mu)
    L = cholesky("Sigma", Sigma, D)
    Y = solve_triangular(L, (checked("X", X, None, D) - mu).T, lower=True)
    Delta2: Array = (Y**2).sum(axis=0)  # (2.44)
    log_det = 2 * float(np.log(np.diag(L)).sum())
    return -(Delta2 + D * float(np.log(2 * np.pi)) + log_det) / 2  # ln of (2.43)


def sample(mu: ArrayLike, Sigma: ArrayLike, N: int, rng: np.random.Generator) -> Array:
    """N independent draws (N, D) from N(mu, Sigma)."""
    mu = checked("mu", mu, None)
    return mu + rng.standard_normal((N, len(mu))) @ cholesky("Sigma", Sigma, len(mu)).T


def ellipse(mu: ArrayLike, Sigma: ArrayLike, Delta: float = 1.0, points: int = 100) -> Array:
    """A closed curve (points, 2) at Mahalanobis distance Delta from mu (2,)."""
    require_positive(Delta=Delta)
    angle = np.linspace(0, 2 * np.pi, points)
    circle = np.column_stack([np.cos(angle), np.sin(angle)])
    offsets: Array = Delta * circle @ cholesky("Sigma", Sigma, 2).T
    return checked("mu", mu, 2) + offsets


def marginal(mu: ArrayLike, Sigma: ArrayLike, a: Sequence[int]) -> Gaussian:
    """p(x_a), where `a` lists the indices to keep, in the order wanted."""
    mu, Sigma = _parameters(mu, Sigma)
    a = _indices("a", a, len(mu))
    return Gaussian(mu[a], Sigma[np.ix_(a, a)])  # (2.98)


def conditional(mu: ArrayLike, Sigma: ArrayLike, b: Sequence[int], x_b: ArrayLike) -> Gaussian:
    """p(x_a | x_b), where `b` lists the observed indices and x_a is the rest, in order."""
    mu, Sigma = _parameters(mu, Sigma)
    b = _indices("b", b, len(mu))
    a = [i for i in range(len(mu)) if i not in b]
    if not a:
        raise ValueError("b must leave at least one variable unobserved")
    # With b ordered first, the Cholesky factor C gives Sigma_ab Sigma_bb^-1 = C_ab C_bb^-1,
    # and the Schur complement as a product, which cannot have a negative variance.
    C, n = cholesky("Sigma", Sigma[np.ix_(b + a, b + a)], len(mu)), len(b)
    C_bb, C_ab, C_aa = C[:n, :n], C[n:, :n], C[n:, n:]
    surprise = solve_triangular(C_bb, checked("x_b", x_b, n) - mu[b], lower=True)
    return Gaussian(mu[a] + C_ab @ surprise, C_aa @ C_aa.T)  # (2.81), (2.82)


def linear_gaussian_marginal(
    mu: ArrayLike, Lambda: ArrayLike, A: ArrayLike, b: ArrayLike, L: ArrayLike
) -> Gaussian:
    """p(y), given the precisions Lambda (M, M) of x and L (D, D) of y | x, and A (D, M)."""
    mu, U, A, b, V = _linear_model(mu, Lambda, A, b, L)
    signal = solve_triangular(U, A.T, trans="T")  # U^T U = Lambda
    noise = solve_triangular(V, np.eye(len(b)), trans="T")  # V^T V = L
    return Gaussian(A @ mu + b, noise.T @ noise + signal.T @ signal)  # (2.115)


def linear_gaussian_posterior(
    mu: ArrayLike, Lambda: ArrayLike, A: ArrayLike, b: ArrayLike, L: ArrayLike, y: ArrayLike
) -> Gaussian:
    """p(x | y), given the precisions Lambda (M, M) of x and L (D, D) of y | x, and A (D, M)."""
    mu, U, A, b, V = _linear_model(mu, Lambda, A, b, L)  # U^T U = Lambda, V^T V = L
    y = checked("y", y, len(b))
    # QR gives R^T R = A^T L A + Lambda without forming the sum, in which a precise
    # measurement would round a vague prior away.
    Q, R = np.linalg.qr(np.vstack([V @ A, U]))
    mean = solve_triangular(R, Q.T @ np.concatenate([V @ (y - b), U @ mu]))  # (2.116)
    root = solve_triangular(R, np.eye(len(mu)))
    return Gaussian(mean, root @ root.T)  # (2.117)


def maximum_likelihood(X: ArrayLike) -> Gaussian:
    """The sample mean and covariance of X (N, D). The covariance is singular if N <= D."""
    X = checked("X", X, None, None)
    if X.size == 0:
        raise ValueError("X must not be empty")
    mu = X.mean(axis=0)  # (2.121)
    centred = X - mu  # subtracting mu mu^T from a raw moment would lose digits
    return Gaussian(mu, centred.T @ centred / len(X))  # (2.122)


def _parameters(mu: ArrayLike, Sigma: ArrayLike) -> Gaussian:
    mu = checked("mu", mu, None)
    cholesky("Sigma", Sigma, len(mu))
    return Gaussian(mu, finite("Sigma", Sigma))


def _indices(name: str, indices: Sequence[int], D: int) -> list[int]:
    array = np.asarray(indices)
    if array.ndim != 1 or array.size == 0 or array.dtype.kind not in "iu":
        raise ValueError(f"{name} must be a non-empty list of integer indices")
    if array.min() < 0 or array.max() >= D or len(set(array)) < len(array):
        raise ValueError(f"{name} must hold distinct indices from 0 to {D - 1}")
    return [int(i) for i in array]


def _linear_model(
    mu: ArrayLike, Lambda: ArrayLike, A: ArrayLike, b: ArrayLike, L: ArrayLike
) -> tuple[Array, Array, Array, Array, Array]:
    """The checked arguments, with each precision replaced by its upper Cholesky factor."""
    mu, b = checked("mu", mu, None), checked("b", b, None)
    M, D = len(mu), len(b)
    return mu, cholesky("Lambda", Lambda, M).T, checked("A", A, D, M), b, cholesky("L", L, D).T
