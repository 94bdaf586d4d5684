"""Student's t-distribution."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaln, gammaln

from prml.arrays import Array, checked, cholesky, finite, require_positive


def log_student(x: ArrayLike, mu: float, lam: float, nu: float) -> Array:
    """ln St(x | mu, lam, nu), entry by entry. The variance is nu / (nu - 2) / lam, if nu > 2."""
    require_positive(lam=lam)
    Delta2 = lam * (finite("x", x) - checked("mu", mu)) ** 2
    return _log_standard(Delta2, 1, nu) + float(np.log(lam)) / 2  # ln of (2.159)


def log_multivariate_student(X: ArrayLike, mu: ArrayLike, Lambda: ArrayLike, nu: float) -> Array:
    """ln St(x_n | mu, Lambda, nu) for each row of X: (N, D) -> (N,)."""
    mu = checked("mu", mu, None)
    D = len(mu)
    C = cholesky("Lambda", Lambda, D)
    Delta2 = (((checked("X", X, None, D) - mu) @ C) ** 2).sum(axis=1)  # (2.163)
    return _log_standard(Delta2, D, nu) + float(np.log(np.diag(C)).sum())  # ln of (2.162)


def fit_student(x: ArrayLike, nu: float, iterations: int = 10_000) -> tuple[float, float]:
    """A local maximum (mu, lam) of the likelihood of x (N,), for a fixed nu."""
    require_positive(nu=nu)
    x = checked("x", x, None)
    if len(x) < 2 or np.unique_counts(x).counts.max() >= len(x) * (nu / (nu + 1)):
        raise ValueError("too few distinct values in x: the likelihood peaks at zero width")
    centre = float(np.median(x))
    x = x - centre
    mu, lam = 0.0, 1 / float(np.median(x[x != 0] ** 2))
    for _ in range(iterations):
        w = (nu + 1) / (nu + lam * (x - mu) ** 2)  # a distant point gets a small weight
        old_mu, old_lam = mu, lam
        mu = float(w @ x / w.sum())
        lam = len(x) / float(w @ (x - mu) ** 2)
        if abs(mu - old_mu) * np.sqrt(lam) + abs(lam / old_lam - 1) < 1e-10:
            return centre + mu, lam
    raise RuntimeError(f"the fit has not converged in {iterations} iterations")


def _log_standard(Delta2: Array, D: int, nu: float) -> Array:
    """ln of (2.162) without its determinant."""
    require_positive(nu=nu)
    # ln Gamma((nu + D)/2) - ln Gamma(nu/2), in a form that keeps its digits when nu is huge.
    log_ratio = gammaln(D / 2) - betaln(nu / 2, D / 2)
    return np.asarray(log_ratio - D * np.log(np.pi * nu) / 2 - (nu + D) * np.log1p(Delta2 / nu) / 2)
