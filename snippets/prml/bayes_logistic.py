"""Bayesian logistic regression by the Laplace approximation.

Priors come from `isotropic_prior` or `gaussian_prior` in `prml.bayes_regression`. A target is 1
for class C_1 and 0 for C_2.
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve_triangular
from scipy.special import expit

from prml import bayes_regression
from prml.arrays import Array, checked, finite
from prml.bayes_regression import GaussianWeights
from prml.logistic import cross_entropy, map_weights


def posterior(prior: GaussianWeights, Phi: ArrayLike, t: ArrayLike) -> GaussianWeights:
    """q(w) = N(w | w_MAP, S_N), given Phi (N, M) and t (N,). The classes may be separable."""
    Phi = checked("Phi", Phi, None, len(prior.m))
    w_MAP = map_weights(prior, Phi, t)  # maximises (4.142)
    a = Phi @ w_MAP
    # (4.143) is the precision (3.51) of a regression on rows scaled by sqrt(y (1 - y)).
    rows = np.sqrt(expit(a) * expit(-a))[:, None] * Phi
    root = bayes_regression.posterior(prior, rows, np.zeros(len(a)), beta=1).R
    return GaussianWeights(w_MAP, root)  # (4.144)


def activation(q: GaussianWeights, Phi: ArrayLike) -> tuple[Array, Array]:
    """The mean (K,) and variance (K,) of a = w^T phi under q, at each row of Phi (K, M)."""
    Phi = checked("Phi", Phi, None, len(q.m))
    V = solve_triangular(q.R, Phi.T, trans="T")  # phi^T S_N phi = |v|^2, never negative
    return Phi @ q.m, (V**2).sum(axis=0)  # (4.149), (4.150)


def kappa(sigma2: ArrayLike) -> Array:
    """The factor by which a variance sigma2 in the activation shrinks the log odds."""
    sigma2 = finite("sigma2", sigma2)
    if (sigma2 < 0).any():
        raise ValueError("sigma2 is a variance, and must not be negative")
    return 1 / np.sqrt(1 + np.pi / 8 * sigma2)  # (4.154)


def predictive(q: GaussianWeights, Phi: ArrayLike) -> Array:
    """p(C_1 | phi, t) at each row of Phi: (K, M) -> (K,)."""
    mu_a, sigma2_a = activation(q, Phi)
    p: Array = expit(kappa(sigma2_a) * mu_a)  # (4.155)
    return p


def log_evidence(prior: GaussianWeights, Phi: ArrayLike, t: ArrayLike) -> float:
    """The Laplace estimate of ln p(t), given Phi (N, M) and t (N,)."""
    q = posterior(prior, Phi, t)
    log_likelihood = -cross_entropy(finite("Phi", Phi) @ q.m, t)
    offset = prior.R @ (q.m - prior.m)
    # The (2 pi)^(M/2) of (4.135) cancels against the one in the prior's density.
    log_volume_ratio = np.log(np.diag(prior.R)).sum() - np.log(np.diag(q.R)).sum()
    return float(log_likelihood - offset @ offset / 2 + log_volume_ratio)  # (4.137)
