"""The Gaussian distribution."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve_triangular

from prml.arrays import Array, checked, cholesky, finite, require_positive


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
