"""Binary and multinomial variables, and their conjugate priors."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaln, digamma, gammaln, xlog1py, xlogy

from prml.arrays import Array, checked, finite, require_positive


def log_binomial(m: ArrayLike, N: ArrayLike, mu: ArrayLike) -> Array:
    """ln Bin(m | N, mu), entry by entry. N = 1 gives the Bernoulli distribution (2.2)."""
    m, N, mu = _counts("m", m), _counts("N", N), _probabilities("mu", mu)
    if (m > N).any():
        raise ValueError("m must not exceed N")
    log_choices = -np.log1p(N) - betaln(m + 1, N - m + 1)  # ln of (2.10)
    # xlogy and xlog1py take 0 ln 0 as 0, so mu may be 0 or 1.
    return np.asarray(log_choices + xlogy(m, mu) + xlog1py(N - m, -mu))  # ln of (2.9)


def log_beta(mu: ArrayLike, a: ArrayLike, b: ArrayLike) -> Array:
    """ln Beta(mu | a, b), entry by entry. At mu = 0 or 1 it can be plus or minus infinity."""
    require_positive(a=a, b=b)
    mu, a, b = _probabilities("mu", mu), finite("a", a), finite("b", b)
    return np.asarray(xlogy(a - 1, mu) + xlog1py(b - 1, -mu) - betaln(a, b))  # ln of (2.13)


def beta_moments(a: ArrayLike, b: ArrayLike) -> tuple[Array, Array]:
    """The mean and variance of Beta(a, b), entry by entry."""
    require_positive(a=a, b=b)
    a, b = finite("a", a), finite("b", b)
    mean = a / (a + b)  # (2.15)
    return mean, mean * (b / (a + b)) / (a + b + 1)  # (2.16)


def beta_posterior(x: ArrayLike, a: float, b: float) -> tuple[float, float]:
    """The posterior's (a, b), given observations x (N,) of 0 or 1 and the prior Beta(a, b)."""
    require_positive(a=a, b=b)
    x = checked("x", x, None)
    if not np.isin(x, (0, 1)).all():
        raise ValueError("x must hold only 0 and 1")
    m = float(x.sum())
    l = len(x) - m
    return a + m, b + l  # (2.18)


def beta_predictive(x: ArrayLike, a: float, b: float) -> float:
    """p(next = 1 | x), if all observations are independent given mu, and mu ~ Beta(a, b)."""
    a_N, b_N = beta_posterior(x, a, b)
    return a_N / (a_N + b_N)  # (2.20)


def log_beta_binomial(m: ArrayLike, N: ArrayLike, a: float, b: float) -> Array:
    """ln p(m | N, a, b), entry by entry: the binomial (2.9) averaged over mu ~ Beta(a, b)."""
    require_positive(a=a, b=b)
    m, N = _counts("m", m), _counts("N", N)
    if (m > N).any():
        raise ValueError("m must not exceed N")
    log_choices = -np.log1p(N) - betaln(m + 1, N - m + 1)  # ln of (2.10)
    return np.asarray(log_choices + betaln(a + m, b + (N - m)) - betaln(a, b))  # by (2.265)


def one_of_k(states: ArrayLike, K: int) -> Array:
    """Code states (N,), numbered from 0 to K - 1, as rows with a single 1: (N, K)."""
    if not isinstance(K, int | np.integer) or K < 1:
        raise ValueError(f"K must be a positive integer, not {K!r}")
    states = _counts("states", checked("states", states, None))
    if (states >= K).any():
        raise ValueError(f"states must be less than K = {K}")
    return np.asarray(states[:, None] == np.arange(K), dtype=np.float64)  # (2.25)


def log_multinomial(m: ArrayLike, mu: ArrayLike) -> Array:
    """ln Mult(m | mu, N), where N is the sum of m. Both are (..., K); the result is (...)."""
    m = _counts("m", m)
    mu = _on_simplex(mu, _number_of_states("m", m))
    log_orders = gammaln(m.sum(axis=-1) + 1) - gammaln(m + 1).sum(axis=-1)  # ln of (2.35)
    return np.asarray(log_orders + xlogy(m, mu).sum(axis=-1))  # ln of (2.34)


def multinomial_ml(m: ArrayLike) -> Array:
    """The maximum likelihood mu (K,), given counts m (K,)."""
    m = _counts("m", checked("m", m, None))
    if not m.any():
        raise ValueError("maximum likelihood needs at least one observation")
    return m / float(m.sum())  # (2.33)


def log_dirichlet(mu: ArrayLike, alpha: ArrayLike) -> Array:
    """ln Dir(mu | alpha), a density over K - 1 of the mu_k: (..., K), (K,) -> (...)."""
    alpha = _concentrations(alpha)
    terms = xlogy(alpha - 1, _on_simplex(mu, len(alpha)))
    if (np.isposinf(terms).any(axis=-1) & np.isneginf(terms).any(axis=-1)).any():
        raise ValueError("the density has no limit where one factor is 0 and another infinite")
    log_C = gammaln(alpha.sum()) - gammaln(alpha).sum()
    return np.asarray(log_C + terms.sum(axis=-1))  # ln of (2.38)


def dirichlet_moments(alpha: ArrayLike) -> tuple[Array, Array]:
    """The mean (K,) and covariance (K, K) of Dir(alpha)."""
    alpha = _concentrations(alpha)
    alpha_0 = float(alpha.sum())  # (2.39)
    mean = alpha / alpha_0  # (2.273)
    covariance = -np.outer(mean, mean) / (alpha_0 + 1)  # (2.275)
    # Each row sums to zero. This gives (2.274) without cancellation when one alpha_k dominates.
    np.fill_diagonal(covariance, 0)
    np.fill_diagonal(covariance, -covariance.sum(axis=1))
    return mean, covariance


def dirichlet_expected_log(alpha: ArrayLike) -> Array:
    """E[ln mu_k] under Dir(alpha): (K,) -> (K,)."""
    alpha = _concentrations(alpha)
    return np.asarray(digamma(alpha) - digamma(alpha.sum()))  # (2.276)


def dirichlet_posterior(m: ArrayLike, alpha: ArrayLike) -> Array:
    """The posterior's alpha (K,), given counts m (K,), which may be fractional, and Dir(alpha)."""
    alpha = _concentrations(alpha)
    m = checked("m", m, len(alpha))
    if (m < 0).any():
        raise ValueError("m must not be negative")
    return alpha + m  # (2.41)


def dirichlet_predictive(m: ArrayLike, alpha: ArrayLike) -> Array:
    """The probability (K,) of each state at the next observation, after counts m (K,)."""
    alpha_N = dirichlet_posterior(m, alpha)
    return alpha_N / float(alpha_N.sum())  # (2.273)


def _counts(name: str, value: ArrayLike) -> Array:
    array = finite(name, value)
    if (array < 0).any() or (array != np.round(array)).any():
        raise ValueError(f"{name} must hold whole numbers that are not negative")
    return array


def _probabilities(name: str, value: ArrayLike) -> Array:
    array = finite(name, value)
    if ((array < 0) | (array > 1)).any():
        raise ValueError(f"{name} must lie between 0 and 1")
    return array


def _number_of_states(name: str, array: Array) -> int:
    if array.ndim == 0 or array.shape[-1] == 0:
        raise ValueError(f"{name} must have one entry for each state, not shape {array.shape}")
    return int(array.shape[-1])


def _on_simplex(mu: ArrayLike, K: int) -> Array:
    mu = _probabilities("mu", mu)
    if _number_of_states("mu", mu) != K:
        raise ValueError(f"mu must have shape (..., {K}), not {mu.shape}")
    if (np.abs(mu.sum(axis=-1) - 1) > 1e-8).any():
        raise ValueError("mu must sum to 1")
    return mu


def _concentrations(alpha: ArrayLike) -> Array:
    alpha = checked("alpha", alpha, None)
    _number_of_states("alpha", alpha)
    require_positive(alpha=alpha)
    return alpha
