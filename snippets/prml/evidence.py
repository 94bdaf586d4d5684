"""The evidence of Bayesian linear regression, and the hyperparameters that maximise it.

Phi is (N, M) and t is (N,). The prior is N(w | 0, I / alpha), and the noise has precision beta.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import softmax

from prml.arrays import Array, checked, require_positive
from prml.bayes_regression import GaussianWeights, isotropic_prior, posterior

Outcome = Literal["converged", "no signal", "no noise", "out of iterations"]

NEGLIGIBLE = 1e-10


@dataclass(frozen=True, eq=False)
class EvidenceFit:
    """Where re-estimation stopped, and why.

    The outcome is "no signal" if alpha was growing without bound, and "no noise" if beta was.
    That precision is then merely large, and the posterior mean has reached its limit.
    `path` (steps + 1, 2) holds alpha and beta from the start onwards.
    """

    alpha: float
    beta: float
    gamma: float
    log_evidence: float
    weights: GaussianWeights
    outcome: Outcome
    path: Array


class _Rotated(NamedTuple):
    """The data along the K = min(N, M) singular directions of Phi."""

    s: Array  # singular values (K,)
    z: Array  # components of t (K,)
    rest: float  # squared length of the part of t that lies outside them
    N: int


def log_evidence(Phi: ArrayLike, t: ArrayLike, alpha: float, beta: float) -> float:
    """ln p(t | alpha, beta), given Phi (N, M) and t (N,)."""
    Phi = checked("Phi", Phi, None, None)
    N, M = Phi.shape
    t = checked("t", t, N)
    weights = posterior(isotropic_prior(M, alpha), Phi, t, beta)
    m = weights.m  # (3.84)
    E = beta / 2 * np.sum((t - Phi @ m) ** 2) + alpha / 2 * (m @ m)  # (3.82)
    log_det_A = 2 * np.log(np.diag(weights.R)).sum()  # A = R^T R
    normalisers = M * np.log(alpha) + N * np.log(beta) - N * np.log(2 * np.pi)
    return float(normalisers / 2 - E - log_det_A / 2)  # (3.86)


def model_posterior(log_evidences: ArrayLike, prior: ArrayLike | None = None) -> Array:
    """p(M_i | D) (L,) from ln p(D | M_i) (L,) and positive prior weights, equal by default."""
    log_evidences = checked("log_evidences", log_evidences, None)
    L = len(log_evidences)
    if L == 0:
        raise ValueError("there must be at least one model")
    prior = np.ones(L) if prior is None else checked("prior", prior, L)
    require_positive(prior=prior)
    probabilities: Array = softmax(np.log(prior) + log_evidences)  # (3.66)
    return probabilities


def effective_parameters(Phi: ArrayLike, alpha: float, beta: float) -> float:
    """gamma, which lies between 0 and the rank of Phi (N, M) and does not depend on the targets."""
    require_positive(alpha=alpha, beta=beta)
    Phi = checked("Phi", Phi, None, None)
    lam = beta * _rotate(Phi, np.zeros(len(Phi))).s ** 2  # (3.87)
    return float(np.sum(lam / (alpha + lam)))  # (3.91)


def maximise_evidence(
    Phi: ArrayLike,
    t: ArrayLike,
    start: tuple[float, float] | None = None,
    *,
    tolerance: float = 1e-9,
    iterations: int = 10_000,
) -> EvidenceFit:
    """Repeat (3.92) and (3.95) until neither precision changes by more than a factor 1 + tolerance.

    The evidence can have several peaks. Unless `start` gives a first (alpha, beta), a scan of
    alpha / beta finds a start near the highest.
    """
    require_positive(tolerance=tolerance, iterations=iterations)
    Phi = checked("Phi", Phi, None, None)
    t = checked("t", t, len(Phi))
    if not (Phi.any() and t.any()):
        raise ValueError("the evidence has no peak if Phi or t is empty or all zero")
    data = _rotate(Phi, t)
    alpha, beta = _scan(data) if start is None else map(float, checked("start", start, 2))
    require_positive(alpha=alpha, beta=beta)

    path = [(alpha, beta)]
    outcome: Outcome = "out of iterations"
    while outcome == "out of iterations" and len(path) <= iterations:
        new_alpha, new_beta = _reestimate(data, alpha, beta)
        more_shrinkage = new_alpha / new_beta > alpha / beta
        if more_shrinkage and beta * data.s[0] ** 2 < NEGLIGIBLE * alpha:
            outcome = "no signal"
        elif not more_shrinkage and _fits_exactly(data, alpha, beta):
            outcome = "no noise"
        elif max(abs(new_alpha / alpha - 1), abs(new_beta / beta - 1)) < tolerance:
            outcome = "converged"
        alpha, beta = new_alpha, new_beta
        path.append((alpha, beta))

    weights = posterior(isotropic_prior(Phi.shape[1], alpha), Phi, t, beta)
    gamma, value = effective_parameters(Phi, alpha, beta), log_evidence(Phi, t, alpha, beta)
    return EvidenceFit(alpha, beta, gamma, value, weights, outcome, np.array(path))


def _reestimate(data: _Rotated, alpha: float, beta: float) -> tuple[float, float]:
    """The next alpha and beta. With Phi = U diag(s) V^T and z = U^T t, no matrix is needed."""
    s, z, rest, N = data
    lam = beta * s**2  # (3.87)
    gamma = np.sum(lam / (alpha + lam))  # (3.91)
    m = beta * s * z / (alpha + lam)  # (3.84), along the eigenvectors
    unfitted = alpha / (alpha + lam)
    squared_error = rest + np.sum((unfitted * z) ** 2)
    N_minus_gamma = N - len(s) + unfitted.sum()  # N - gamma itself could round to zero
    # The floors keep alpha finite when m = 0, and beta when the residual is 0.
    length2 = max(m @ m, gamma * NEGLIGIBLE**2 / max(alpha, lam[0]))
    squared_error = max(squared_error, N_minus_gamma * NEGLIGIBLE**3 * (z @ z))
    return float(gamma / length2), float(N_minus_gamma / squared_error)  # (3.92), (3.95)


def _rotate(Phi: Array, t: Array) -> _Rotated:
    U, s, _ = np.linalg.svd(Phi, full_matrices=False)
    s[s < np.finfo(float).eps * max(Phi.shape) * s.max(initial=0)] = 0  # round-off, not signal
    z = U.T @ t
    rest = float(np.sum((t - U @ z) ** 2)) if len(s) < len(t) else 0.0
    return _Rotated(s, z, rest, len(t))


def _fits_exactly(data: _Rotated, alpha: float, beta: float) -> bool:
    """Whether the residual of the posterior mean is negligible beside t."""
    s, z, rest, _ = data
    squared_error = rest + np.sum((alpha / (alpha + beta * s**2) * z) ** 2)
    return bool(squared_error < NEGLIGIBLE**2 * (rest + z @ z))


def _scan(data: _Rotated) -> tuple[float, float]:
    """The best alpha and beta on a grid of alpha / beta. At a fixed ratio, beta makes 2 E = N."""
    s, z, rest, N = data
    ratio = np.geomspace(1e-8 * s[s > 0][-1] ** 2, 1e4 * s[0] ** 2, 400)
    unfitted = ratio[:, None] / (ratio[:, None] + s**2)
    beta = N / (rest + unfitted @ z**2)
    best = np.argmax(N * np.log(beta) + np.log(unfitted).sum(axis=1))  # twice (3.86), + const
    return float(ratio[best] * beta[best]), float(beta[best])
