"""Decision theory: from probabilities and losses to the best action."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import softmax

from prml.arrays import Array, checked, log_probability, require_positive

Decisions = NDArray[np.intp]

REJECT = -1


def class_posterior(log_density: ArrayLike, prior: ArrayLike) -> Array:
    """p(C_k | x_n) as (N, K), given ln p(x_n | C_k) as (N, K) and p(C_k) as (K,).

    A log density of -inf means that the class cannot produce that input.
    """
    prior = _probabilities("prior", prior, None)
    log_density = np.asarray(log_density, dtype=np.float64)
    checked("log_density", np.where(np.isneginf(log_density), 0, log_density), None, len(prior))
    return _normalised(log_density + log_probability(prior))  # (1.82)


def decide(P: ArrayLike, L: ArrayLike) -> Decisions:
    """The action of least expected loss (N,), given posteriors P (N, K) and losses L (K, J).

    L[k, j] is the loss of action j when the true class is k. A tie goes to the first action.
    """
    P = _probabilities("P", P, None, None)
    L = checked("L", L, P.shape[1], None)
    if L.shape[1] == 0:
        raise ValueError("L must have a column for at least one action")
    actions: Decisions = np.argmin(P @ L, axis=1)  # (1.81)
    return actions


def decide_or_reject(P: ArrayLike, theta: float) -> Decisions:
    """The most probable class (N,) for posteriors P (N, K), or REJECT if none is above theta."""
    P = _probabilities("P", P, None, None)
    if not 0 <= theta <= 1:
        raise ValueError(f"theta must lie between 0 and 1, not {theta}")
    return np.where(P.max(axis=1) > theta, P.argmax(axis=1), REJECT)


def change_prior(P: ArrayLike, old: ArrayLike, new: ArrayLike) -> Array:
    """Posteriors P (N, K) made under the prior `old` (K,), as they would be under `new` (K,)."""
    P = _probabilities("P", P, None, None)
    K = P.shape[1]
    old, new = _probabilities("old", old, K), _probabilities("new", new, K)
    require_positive(old=old)
    return _normalised(log_probability(P) - np.log(old) + log_probability(new))


def combine(posteriors: ArrayLike, prior: ArrayLike) -> Array:
    """One posterior (N, K) from M posteriors (M, N, K) that all used the same prior (K,).

    The inputs of the M models must be independent given the class, as in (1.84).
    """
    P = _probabilities("posteriors", posteriors, None, None, None)
    M, _, K = P.shape
    prior = _probabilities("prior", prior, K)
    require_positive(prior=prior)
    return _normalised(log_probability(P).sum(axis=0) - (M - 1) * np.log(prior))  # (1.85)


def minkowski_loss(y: ArrayLike, edges: ArrayLike, mass: ArrayLike, q: float) -> Array:
    """E|y - t|^q for each prediction y (N,), if t is a histogram: edges (B + 1,), mass (B,).

    Each bin is integrated exactly. Lumping its mass at one point would put a false minimum at
    every such point when q < 1.
    """
    require_positive(q=q)
    y, mass = checked("y", y, None), _probabilities("mass", mass, None)
    edges = checked("edges", edges, len(mass) + 1)
    widths = np.diff(edges)
    if not (widths > 0).all():
        raise ValueError("edges must increase")
    u = edges - y[:, None]
    antiderivative = u * np.abs(u) ** q / (q + 1)
    loss: Array = np.diff(antiderivative, axis=1) @ (mass / widths)  # (1.91) at one x
    return loss


def _probabilities(name: str, value: ArrayLike, *shape: int | None) -> Array:
    P = checked(name, value, *shape)
    if (P < 0).any() or (np.abs(P.sum(axis=-1) - 1) > 1e-6).any():
        raise ValueError(f"{name} must not be negative, and must sum to one along its last axis")
    return P


def _normalised(log_joint: Array) -> Array:
    if np.isneginf(log_joint).all(axis=1).any():
        raise ValueError("an input is impossible under every class")
    return np.asarray(softmax(log_joint, axis=1), dtype=np.float64)
