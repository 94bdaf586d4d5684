"""A mixture of Gaussians with given parameters: X (N, D), pi (K,), mu (K, D), Sigma (K, D, D)."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import logsumexp, softmax

from prml.arrays import Array, checked
from prml.gaussian import log_gaussian


def log_joint(X: ArrayLike, pi: ArrayLike, mu: ArrayLike, Sigma: ArrayLike) -> Array:
    """ln pi_k + ln N(x_n | mu_k, Sigma_k) for every point and component, (N, K)."""
    pi = checked("pi", pi, None)
    if (pi < 0).any() or abs(pi.sum() - 1) > 1e-8:
        raise ValueError("pi must be non-negative and sum to 1")  # (2.189), (2.190)
    mu, Sigma = checked("mu", mu, len(pi), None), checked("Sigma", Sigma, len(pi), None, None)
    log_N = [log_gaussian(X, m, S) for m, S in zip(mu, Sigma, strict=True)]
    with np.errstate(divide="ignore"):  # an unused component has ln 0 = -inf
        return np.asarray(np.log(pi) + np.column_stack(log_N))


def log_mixture(X: ArrayLike, pi: ArrayLike, mu: ArrayLike, Sigma: ArrayLike) -> Array:
    """ln p(x_n) for each row of X, (N,). Its sum is (2.193)."""
    return np.asarray(logsumexp(log_joint(X, pi, mu, Sigma), axis=1))  # ln of (2.188)


def responsibilities(X: ArrayLike, pi: ArrayLike, mu: ArrayLike, Sigma: ArrayLike) -> Array:
    """gamma_k(x_n), (N, K)."""
    # Far from every mean the densities underflow, so normalise their logarithms instead.
    return np.asarray(softmax(log_joint(X, pi, mu, Sigma), axis=1))  # (2.192)
