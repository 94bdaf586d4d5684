"""Probabilistic PCA (Section 12.2): its density, its posterior, and four ways to fit it.

Points are rows: X is (N, D) and Z is (N, M). No function forms a D x D matrix unless asked for one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prml.arrays import Array, checked, require_count, require_positive
from prml.pca import centre, fit_pca

Theta = TypeVar("Theta")

LOG_2PI = float(np.log(2 * np.pi))


class Model(NamedTuple):
    """mu (D,), W (D, M) and the noise variance sigma2. M may be 0."""

    mu: Array
    W: Array
    sigma2: float

    def covariance(self) -> Array:
        """C (D, D)."""
        return self.W @ self.W.T + self.sigma2 * np.eye(len(self.mu))  # (12.36)


class Posterior(NamedTuple):
    """The means (N, M) and their shared covariance (M, M); with gaps in X it is (N, M, M)."""

    mean: Array
    covariance: Array


@dataclass(frozen=True)
class Fit(Generic[Theta]):
    """The parameters and the log likelihood at the start and after each iteration."""

    path: list[Theta]
    log_likelihood: Array
    converged: bool

    @property
    def theta(self) -> Theta:
        return self.path[-1]


def sample(theta: Model, N: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """N ancestral samples: the points (N, D), and the latent variables behind them (N, M)."""
    mu, W, sigma2 = validated(theta)
    require_count(N=N)
    Z = rng.standard_normal((N, W.shape[1]))  # (12.31)
    return Z @ W.T + mu + rng.normal(0, np.sqrt(sigma2), (N, len(mu))), Z  # (12.33)


def posterior(X: ArrayLike, theta: Model) -> Posterior:
    """p(z_n | x_n) for each row of X (N, D). This is also the E step."""
    mu, W, sigma2 = validated(theta)
    D, M = W.shape
    # R^T R is the matrix M of (12.41), found without a sum that would round a tiny sigma2 away.
    Q, R = np.linalg.qr(np.vstack([W, np.sqrt(sigma2) * np.eye(M)]))
    root = np.linalg.inv(R)  # R is triangular, so this is back substitution
    mean = (checked("X", X, None, D) - mu) @ Q[:D] @ root.T
    return Posterior(mean, sigma2 * root @ root.T)  # (12.42)


def log_density(X: ArrayLike, theta: Model) -> Array:
    """ln p(x_n) for each row: (N, D) -> (N,). Costs O(D M^2) once, and O(D M) a point."""
    mu, W, sigma2 = validated(theta)
    X = checked("X", X, None, len(mu))
    Z = posterior(X, theta).mean
    # (12.40) as a sum of squares: its two terms would nearly cancel when sigma2 is small.
    Delta2 = ((X - mu - Z @ W.T) ** 2).sum(axis=1) / sigma2 + (Z**2).sum(axis=1)
    signal = np.linalg.svd(W, compute_uv=False) ** 2
    log_det = len(mu) * np.log(sigma2) + np.log1p(signal / sigma2).sum()
    return np.asarray(-(len(mu) * LOG_2PI + log_det + Delta2) / 2)  # ln of (12.35)


def closed_form(X: ArrayLike, M: int) -> Model:
    """The maximum likelihood fit to X (N, D) with R = I, for 0 <= M < D."""
    pca = fit_pca(X, M)
    D = len(pca.mean)
    if M == D or pca.distortion == 0:
        raise ValueError(f"M = {M} directions leave no variance for the noise: lower M")
    sigma2 = pca.distortion / (D - M)  # (12.46)
    signal = np.maximum(pca.eigenvalues - sigma2, 0)  # a tie may round to just below zero
    return Model(pca.mean, pca.U * np.sqrt(signal), sigma2)  # (12.45)


def random_start(X: ArrayLike, M: int, rng: np.random.Generator) -> Model:
    """A start for EM in the units of X (N, D), in which NaN may mark missing entries."""
    X, seen = _with_gaps(X)
    require_count(0, M=M)
    if not seen.any(axis=0).all():
        raise ValueError("every column of X must be observed at least once")
    mu = X.sum(axis=0) / seen.sum(axis=0)
    variance = float(np.mean((X - mu)[seen] ** 2))
    if variance == 0:
        raise ValueError("X must not be constant")
    return Model(mu, rng.normal(0, np.sqrt(variance), (len(mu), M)), variance)


def m_step(X: ArrayLike, q: Posterior, ridge: Array | float = 0.0) -> Model:
    """The best W and sigma2 for a fixed posterior. Bayesian PCA adds `ridge` (M,) to a diagonal."""
    mu, X = centre(X)
    N, D = X.shape
    Z = checked("the posterior mean", q.mean, N, None)
    M = Z.shape[1]
    Sigma = checked("the posterior covariance", q.covariance, M, M)
    ZZ = N * Sigma + Z.T @ Z + np.eye(M) * ridge  # the sum of (12.55)
    W = np.linalg.solve(ZZ, Z.T @ X).T  # (12.56)
    # (12.57) as misfit plus doubt, so that round-off cannot make it negative.
    sigma2 = (np.sum((X - Z @ W.T) ** 2) + N * np.sum(W @ Sigma * W)) / (N * D)
    return Model(mu, W, _noise(sigma2, X))


def em(
    X: ArrayLike, start: Model, *, tolerance: float = 1e-9, max_iterations: int = 1000
) -> Fit[Model]:
    """Fit complete data (N, D) by EM. The sample mean replaces the start's mu."""
    return climb(
        validated(start)._replace(mu=centre(X)[0]),
        lambda theta: m_step(X, posterior(X, theta)),
        lambda theta: log_density(X, theta),
        tolerance,
        max_iterations,
    )


def posterior_missing(X: ArrayLike, theta: Model) -> Posterior:
    """p(z_n | the observed part of x_n), where NaN marks a missing entry of X (N, D)."""
    mu, W, sigma2 = validated(theta)
    X, seen = _with_gaps(X, len(mu))
    M_n = (W.T * seen[:, None, :]) @ W + sigma2 * np.eye(W.shape[1])  # (12.41), seen rows only
    mean = np.linalg.solve(M_n, ((seen * (X - mu)) @ W)[:, :, None])[:, :, 0]
    return Posterior(np.asarray(mean, dtype=np.float64), sigma2 * np.linalg.inv(M_n))  # (12.42)


def log_density_missing(X: ArrayLike, theta: Model) -> Array:
    """The log density of the observed part of each row: (N, D) -> (N,)."""
    Z, Sigma = posterior_missing(X, theta)
    mu, W, sigma2 = validated(theta)
    X, seen = _with_gaps(X)
    Delta2 = (seen * (X - mu - Z @ W.T) ** 2).sum(axis=1) / sigma2 + (Z**2).sum(axis=1)
    log_det = seen.sum(axis=1) * np.log(sigma2) - np.linalg.slogdet(Sigma).logabsdet
    return np.asarray(-(seen.sum(axis=1) * LOG_2PI + log_det + Delta2) / 2)


def m_step_missing(X: ArrayLike, q: Posterior) -> Model:
    """Regress each column of X (N, D) on (z, 1), over the rows in which it was observed."""
    X, seen = _with_gaps(X)
    if not seen.any(axis=0).all():
        raise ValueError("every column of X must be observed at least once")
    Z = checked("the posterior mean", q.mean, len(X), None)
    N, M = Z.shape
    Sigma = checked("the posterior covariance", q.covariance, N, M, M)
    offset = X.sum(axis=0) / seen.sum(axis=0)  # taken out first, to save digits
    X, Y = seen * (X - offset), np.column_stack([Z, np.ones(N)])
    doubt = np.tensordot(seen.T, np.pad(Sigma, [(0, 0), (0, 1), (0, 1)]), axes=1)
    YY = doubt + (Y.T * seen.T[:, None, :]) @ Y  # (D, M + 1, M + 1)
    V = np.linalg.solve(YY, (X.T @ Y)[:, :, None])[:, :, 0]  # row i is (W_i, mu_i)
    error = np.sum(seen * (X - Y @ V.T) ** 2) + np.einsum("ij,ijk,ik->", V, doubt, V)
    return Model(offset + V[:, M], V[:, :M], _noise(error / seen.sum(), X))


def em_missing(
    X: ArrayLike, start: Model, *, tolerance: float = 1e-9, max_iterations: int = 1000
) -> Fit[Model]:
    """Fit X (N, D) by EM, where NaN marks an entry that is missing at random."""
    return climb(
        validated(start),
        lambda theta: m_step_missing(X, posterior_missing(X, theta)),
        lambda theta: log_density_missing(X, theta),
        tolerance,
        max_iterations,
    )


def filled(X: ArrayLike, theta: Model) -> Array:
    """X (N, D) with each NaN replaced by its mean, given the rest of its row."""
    expected = posterior_missing(X, theta).mean @ theta.W.T + theta.mu  # (12.49)
    X, seen = _with_gaps(X)
    return np.where(seen, X, expected)


def zero_noise_step(X: ArrayLike, W: ArrayLike) -> tuple[Array, Array]:
    """One cycle of EM with sigma2 = 0: the codes Omega (M, N), and the new W (D, M)."""
    _, X = centre(X)
    W = checked("W", W, X.shape[1], None)
    Omega = np.linalg.lstsq(W, X.T)[0]  # (12.58)
    W_new, _, rank, _ = np.linalg.lstsq(Omega.T, X)  # (12.59), transposed
    if rank < W.shape[1]:
        raise ValueError("the columns of W must pick out independent directions of the data")
    return np.asarray(Omega, dtype=np.float64), np.asarray(W_new.T, dtype=np.float64)


def zero_noise_em(
    X: ArrayLike, W: ArrayLike, *, tolerance: float = 1e-10, max_iterations: int = 10_000
) -> Array:
    """A basis (D, M) of the principal subspace, from the start W. It is not orthonormal."""
    require_positive(tolerance=tolerance)
    require_count(max_iterations=max_iterations)
    W = checked("W", W, None, None)
    for _ in range(max_iterations):
        old, W = W, zero_noise_step(X, W)[1]
        if (np.linalg.norm(W - old, axis=0) <= tolerance * np.linalg.norm(W, axis=0)).all():
            return W
    raise RuntimeError(f"the subspace did not settle in {max_iterations} iterations")


def climb(
    start: Theta,
    step: Callable[[Theta], Theta],
    log_densities: Callable[[Theta], Array],
    tolerance: float,
    max_iterations: int,
) -> Fit[Theta]:
    """Repeat `step` until the log likelihood per point changes by less than `tolerance`."""
    require_count(max_iterations=max_iterations)
    if not tolerance >= 0:
        raise ValueError(f"tolerance must not be negative, not {tolerance}")
    path, history = [start], [log_densities(start).sum()]
    for _ in range(max_iterations):
        path.append(step(path[-1]))
        log_p = log_densities(path[-1])
        history.append(log_p.sum())
        if abs(history[-1] - history[-2]) < tolerance * len(log_p):
            return Fit(path, np.array(history), converged=True)
    return Fit(path, np.array(history), converged=False)


def validated(theta: Model) -> Model:
    """The same parameters as finite floats, with shapes that fit and a positive variance."""
    mu = checked("mu", theta.mu, None)
    require_positive(sigma2=theta.sigma2)
    return Model(mu, checked("W", theta.W, len(mu), None), float(theta.sigma2))


def _with_gaps(X: ArrayLike, D: int | None = None) -> tuple[Array, NDArray[np.bool_]]:
    """X with zeros in place of NaN, and which entries were observed."""
    X = np.asarray(X, dtype=np.float64)
    seen = ~np.isnan(X)
    return checked("X", np.where(seen, X, 0), None, D), seen


def _noise(sigma2: float, deviations: Array) -> float:
    if sigma2 <= 1e-24 * np.mean(deviations**2):
        raise ValueError("the data is fitted exactly, so the likelihood has no maximum: lower M")
    return float(sigma2)
