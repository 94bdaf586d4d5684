"""EM for the precisions of Bayesian linear regression, with the weights as latent variables.

Phi is (N, M) and t is (N,). A scalar alpha is shared by all the weights, as in Section 3.5;
an alpha of shape (M,) gives each its own, as in the relevance vector machine.
"""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve_triangular

from prml import evidence
from prml.arrays import Array, checked, finite, require_positive
from prml.bayes_regression import GaussianWeights, posterior

Outcome = Literal["converged", "no noise", "out of iterations"]


class Fit(NamedTuple):
    """alpha, beta and the log evidence at the start and after each iteration; the last posterior.

    The outcome is "no noise" if the targets are fitted exactly, so that beta grew without bound.
    """

    alpha: Array
    beta: Array
    log_evidence: Array
    weights: GaussianWeights
    outcome: Outcome


def log_evidence(Phi: ArrayLike, t: ArrayLike, alpha: ArrayLike, beta: float) -> float:
    """ln p(t | alpha, beta)."""
    Phi = checked("Phi", Phi, None, None)
    # Measured in its own prior standard deviations, every weight has precision 1.
    return evidence.log_evidence(Phi / np.sqrt(_precisions(alpha, Phi.shape[1])), t, 1.0, beta)


def e_step(Phi: ArrayLike, t: ArrayLike, alpha: ArrayLike, beta: float) -> GaussianWeights:
    """The posterior over w."""
    Phi = checked("Phi", Phi, None, None)
    M = Phi.shape[1]
    prior = GaussianWeights(np.zeros(M), np.diag(np.sqrt(_precisions(alpha, M))))
    return posterior(prior, Phi, t, beta)  # (3.49), (7.81)


def m_step(
    Phi: ArrayLike, t: ArrayLike, weights: GaussianWeights, *, shared: bool = True
) -> tuple[Array, float]:
    """The best alpha and beta for a fixed posterior. alpha is a scalar if shared, else (M,)."""
    m, M = weights.m, len(weights.m)
    Phi = checked("Phi", Phi, None, M)
    t = checked("t", t, len(Phi))
    root = solve_triangular(weights.R, np.eye(M))  # S = root root^T
    squared_weights = m**2 + np.sum(root**2, axis=1)  # E[w_i^2]
    squared_error = np.sum((t - Phi @ m) ** 2) + np.sum((Phi @ root) ** 2)
    if squared_error == 0:
        raise ValueError("beta has no best value if Phi and t are empty or all zero")
    alpha = M / squared_weights.sum() if shared else 1 / squared_weights  # (9.63), (9.67)
    return np.asarray(alpha), float(len(t) / squared_error)  # (9.68)


def em(
    Phi: ArrayLike,
    t: ArrayLike,
    alpha: ArrayLike,
    beta: float,
    *,
    tolerance: float = 1e-9,
    max_iterations: int = 1000,
) -> Fit:
    """Iterate from alpha and beta until none changes by more than a factor 1 + tolerance.

    The evidence never falls. An alpha whose best value is infinite grows only linearly, so such
    a run ends "out of iterations" unless the tolerance is loose.
    """
    if not tolerance >= 0 or max_iterations < 1:
        raise ValueError("tolerance must not be negative, and max_iterations at least 1")
    Phi = checked("Phi", Phi, None, None)
    t = checked("t", t, len(Phi))
    if not (Phi.any() and t.any()):
        raise ValueError("the evidence has no peak if Phi or t is empty or all zero")
    alphas, betas = [finite("alpha", alpha)], [beta]
    history = [log_evidence(Phi, t, alpha, beta)]
    weights = e_step(Phi, t, alpha, beta)
    outcome: Outcome = "out of iterations"
    while outcome == "out of iterations" and len(history) <= max_iterations:
        alpha, beta = m_step(Phi, t, weights, shared=alphas[0].ndim == 0)
        weights = e_step(Phi, t, alpha, beta)
        if beta * np.mean(t**2) * evidence.NEGLIGIBLE**2 > 1 and beta > betas[-1]:
            outcome = "no noise"
        elif max(np.abs(alpha / alphas[-1] - 1).max(), abs(beta / betas[-1] - 1)) < tolerance:
            outcome = "converged"
        alphas.append(alpha)
        betas.append(beta)
        history.append(log_evidence(Phi, t, alpha, beta))
    return Fit(np.array(alphas), np.array(betas), np.array(history), weights, outcome)


def _precisions(alpha: ArrayLike, M: int) -> Array:
    """One precision for each weight, (M,)."""
    require_positive(M=M, alpha=alpha)
    return (
        np.full(M, alpha, dtype=np.float64) if np.ndim(alpha) == 0 else checked("alpha", alpha, M)
    )
