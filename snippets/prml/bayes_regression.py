"""Bayesian linear regression with a Gaussian prior and a known noise precision beta.

M counts the weights, as in chapter 3; a polynomial of order 9 has M = 10.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve_triangular

from prml.arrays import Array, checked, cholesky, require_positive


@dataclass(frozen=True, eq=False)
class GaussianWeights:
    """N(w | m, S), a prior or a posterior: m (M,), and upper triangular R with R^T R = S^-1.

    Make one with `isotropic_prior`, `gaussian_prior` or `posterior`.
    """

    m: Array
    R: Array

    @property
    def precision(self) -> Array:
        """S^-1 (M, M)."""
        return self.R.T @ self.R

    @property
    def covariance(self) -> Array:
        """S (M, M)."""
        root: Array = solve_triangular(self.R, np.eye(len(self.m)))
        return root @ root.T

    def sample(self, count: int, rng: np.random.Generator) -> Array:
        """Independent draws of w, one in each row: (count, M)."""
        deviations: Array = solve_triangular(self.R, rng.normal(size=(count, len(self.m))).T)
        return self.m + deviations.T


def isotropic_prior(M: int, alpha: float) -> GaussianWeights:
    """N(w | 0, I / alpha) over M weights. alpha is a precision."""
    require_positive(M=M, alpha=alpha)
    return GaussianWeights(np.zeros(M), np.sqrt(alpha) * np.eye(M))  # (1.65), (3.52)


def gaussian_prior(m0: ArrayLike, S0: ArrayLike) -> GaussianWeights:
    """N(w | m0, S0), given the mean m0 (M,) and the covariance S0 (M, M)."""
    m0 = checked("m0", m0, None)
    M = len(m0)
    require_positive(M=M)
    whitener = solve_triangular(cholesky("S0", S0, M), np.eye(M), lower=True)
    return GaussianWeights(m0.copy(), _triangular_root(whitener))  # (3.48)


def posterior(prior: GaussianWeights, Phi: ArrayLike, t: ArrayLike, beta: float) -> GaussianWeights:
    """The distribution of w after Phi (N, M) and t (N,). It can be the prior for more data."""
    M = len(prior.m)
    Phi = checked("Phi", Phi, None, M)
    t = checked("t", t, len(Phi))
    require_positive(beta=beta)
    # The prior acts as M extra observations. Factorising all the rows together avoids forming
    # Phi^T Phi, in whose round-off a weak prior would be lost.
    data_rows = np.sqrt(beta) * np.column_stack([Phi, t])
    prior_rows = np.column_stack([prior.R, prior.R @ prior.m])
    root = _triangular_root(np.vstack([data_rows, prior_rows]))
    R = root[:M, :M]  # R^T R is (1.72), (3.51)
    return GaussianWeights(solve_triangular(R, root[:M, M]), R)  # (3.50)


def predictive(weights: GaussianWeights, Phi: ArrayLike, beta: float) -> tuple[Array, Array]:
    """Mean (K,) and variance (K,) of a new target at each row of Phi (K, M), noise included."""
    Phi = checked("Phi", Phi, None, len(weights.m))
    require_positive(beta=beta)
    V = solve_triangular(weights.R, Phi.T, trans="T")  # phi^T S phi = |v|^2, never negative
    mean = Phi @ weights.m  # (1.70), (3.58)
    variance = 1 / beta + (V**2).sum(axis=0)  # (1.71), (3.59)
    return mean, variance


def equivalent_kernel(
    weights: GaussianWeights, Phi_a: ArrayLike, Phi_b: ArrayLike, beta: float
) -> Array:
    """k(x, x') (K, L), for x in the rows of Phi_a (K, M) and x' in the rows of Phi_b (L, M).

    `weights` is the posterior, found with the same beta.
    """
    M = len(weights.m)
    Phi_a, Phi_b = checked("Phi_a", Phi_a, None, M), checked("Phi_b", Phi_b, None, M)
    require_positive(beta=beta)
    V_a: Array = solve_triangular(weights.R, Phi_a.T, trans="T")  # S = R^-1 R^-T
    V_b: Array = solve_triangular(weights.R, Phi_b.T, trans="T")
    return beta * V_a.T @ V_b  # (3.62)


def _triangular_root(rows: Array) -> Array:
    """Upper triangular R with R^T R = rows^T rows, and no negative entry on its diagonal."""
    # Householder QR keeps the information in small rows best when the large ones come first.
    order = np.argsort(-np.abs(rows).max(axis=1), kind="stable")
    R = np.asarray(np.linalg.qr(rows[order], mode="r"), dtype=np.float64)
    return np.where(np.diag(R)[:, None] < 0, -R, R)
