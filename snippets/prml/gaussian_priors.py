"""Conjugate priors for a Gaussian's mean, its precision, or both.

Each update takes a prior and data, and returns the posterior as the same type, so it can serve
as the prior for the next batch. With no data it returns the prior.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve_triangular
from scipy.special import gammaln, multigammaln, xlogy

from prml.arrays import Array, checked, cholesky, finite, require_positive


class Normal(NamedTuple):
    """The mean and variance of (2.138)."""

    mu: float
    sigma2: float


class Gamma(NamedTuple):
    """The shape and rate of (2.146). SciPy's scale is 1 / b."""

    a: float
    b: float


class GaussianGamma(NamedTuple):
    """The parameters of (2.154)."""

    mu: float
    beta: float
    a: float
    b: float


class Wishart(NamedTuple):
    """The scale matrix (D, D) and degrees of freedom of (2.155). The mean is nu W."""

    W: Array
    nu: float


class GaussianWishart(NamedTuple):
    """The parameters of (2.157): mu is (D,) and W is (D, D)."""

    mu: Array
    beta: float
    W: Array
    nu: float


def log_gamma_density(lam: ArrayLike, a: float, b: float) -> Array:
    """ln Gam(lam | a, b), entry by entry, for lam > 0."""
    require_positive(lam=lam, a=a, b=b)
    lam = finite("lam", lam)
    return np.asarray(a * np.log(b) - gammaln(a) + xlogy(a - 1, lam) - b * lam)  # ln of (2.146)


def log_gaussian_gamma(mu: ArrayLike, lam: ArrayLike, p: GaussianGamma) -> Array:
    """ln p(mu, lam), entry by entry, for lam > 0."""
    require_positive(beta=p.beta)
    log_gamma = log_gamma_density(lam, p.a, p.b)
    precision, offset = p.beta * finite("lam", lam), finite("mu", mu) - finite("p.mu", p.mu)
    log_normal: Array = (np.log(precision / (2 * np.pi)) - precision * offset**2) / 2
    return log_normal + log_gamma  # ln of (2.154)


def log_wishart(Lambda: ArrayLike, W: ArrayLike, nu: float) -> float:
    """ln W(Lambda | W, nu) for one positive definite Lambda (D, D)."""
    C_W = _wishart_factor(W, nu)
    D = len(C_W)
    C = cholesky("Lambda", Lambda, D)
    log_det, log_det_W = 2 * np.log(np.diag(C)).sum(), 2 * np.log(np.diag(C_W)).sum()
    log_B = -nu * (log_det_W + D * np.log(2)) / 2 - multigammaln(nu / 2, D)  # ln of (2.156)
    trace = (solve_triangular(C_W, C, lower=True) ** 2).sum()
    return float(log_B + (nu - D - 1) * log_det / 2 - trace / 2)  # ln of (2.155)


def update_mean(prior: Normal, x: ArrayLike, sigma2: float) -> Normal:
    """The posterior over the mean, given x (N,) of known variance sigma2."""
    require_positive(sigma2=sigma2, prior_variance=prior.sigma2)
    residuals = checked("x", x, None) - checked("prior.mu", prior.mu)
    sigma2_N = 1 / (1 / prior.sigma2 + len(residuals) / sigma2)  # (2.142)
    mu_N = prior.mu + sigma2_N / sigma2 * float(residuals.sum())  # (2.141)
    return Normal(mu_N, sigma2_N)


def update_precision(prior: Gamma, x: ArrayLike, mu: float) -> Gamma:
    """The posterior over the precision, given x (N,) of known mean mu."""
    require_positive(a=prior.a, b=prior.b)
    residuals = checked("x", x, None) - checked("mu", mu)
    a_N = prior.a + len(residuals) / 2  # (2.150)
    b_N = prior.b + float(residuals @ residuals) / 2  # (2.151)
    return Gamma(a_N, b_N)


def update_gaussian_gamma(prior: GaussianGamma, x: ArrayLike) -> GaussianGamma:
    """The posterior over the mean and the precision together, given x (N,)."""
    require_positive(beta=prior.beta, a=prior.a, b=prior.b)
    x = checked("x", x, None)
    beta_N = prior.beta + len(x)
    mu_N = prior.mu + float((x - checked("prior.mu", prior.mu)).sum()) / beta_N
    # Squared distances from the new mean: the data's, and those of beta points at the old one.
    spread = float(((x - mu_N) ** 2).sum()) + prior.beta * (prior.mu - mu_N) ** 2
    return GaussianGamma(mu_N, beta_N, prior.a + len(x) / 2, prior.b + spread / 2)


def update_wishart(prior: Wishart, X: ArrayLike, mu: ArrayLike) -> Wishart:
    """The posterior over the precision matrix, given X (N, D) of known mean mu (D,)."""
    C = _wishart_factor(prior.W, prior.nu)
    residuals = checked("X", X, None, len(C)) - checked("mu", mu, len(C))
    return Wishart(_add_scatter(C, residuals), prior.nu + len(residuals))


def update_gaussian_wishart(prior: GaussianWishart, X: ArrayLike) -> GaussianWishart:
    """The posterior over the mean and the precision matrix together, given X (N, D)."""
    require_positive(beta=prior.beta)
    C = _wishart_factor(prior.W, prior.nu)
    X, mu_0 = checked("X", X, None, len(C)), checked("prior.mu", prior.mu, len(C))
    beta_N = prior.beta + len(X)
    mu_N = mu_0 + (X - mu_0).sum(axis=0) / beta_N
    residuals = np.vstack([X - mu_N, np.sqrt(prior.beta) * (mu_0 - mu_N)])
    return GaussianWishart(mu_N, beta_N, _add_scatter(C, residuals), prior.nu + len(X))


def _wishart_factor(W: ArrayLike, nu: float) -> Array:
    """The Cholesky factor of W, once W and nu are known to define a Wishart."""
    D = len(checked("W", W, None, None))
    if not D - 1 < nu < np.inf:
        raise ValueError(f"nu must be finite and greater than D - 1 = {D - 1}, not {nu}")
    return cholesky("W", W, D)


def _add_scatter(C: Array, residuals: Array) -> Array:
    """(W^-1 + residuals^T residuals)^-1 for W = C C^T, as a product of factors."""
    _, R = np.linalg.qr(np.vstack([residuals @ C, np.eye(len(C))]))
    root: Array = solve_triangular(R, C.T, trans="T")
    return root.T @ root
