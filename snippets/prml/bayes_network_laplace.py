"""Bayesian neural networks by the Laplace approximation and the evidence (Section 5.7).

`error` is one of the three error functions of `prml.network`. Only `sum_of_squares` has a noise
precision beta; with a cross-entropy, beta stays at 1. Targets are T (N, K).
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit, softmax

from prml.arrays import Array, require_positive
from prml.bayes_logistic import kappa
from prml.network import (
    Error,
    Network,
    binary_cross_entropy,
    softmax_cross_entropy,
    sum_of_squares,
    weight_decay,
)
from prml.network_hessian import exact_hessian, outer_product_hessian


@dataclass(frozen=True)
class Posterior:
    """q(w) = N(w | w_MAP, A^-1), with A = U diag(alpha + lam) U^T."""

    net: Network
    error: Error
    w: Array  # w_MAP (W,)
    alpha: float
    beta: float
    lam: Array  # the eigenvalues of beta H, (W,)
    U: Array  # its eigenvectors, in columns (W, W)
    E_D: float  # the value of `error` at w_MAP
    N: int  # the number of target values

    @property
    def gamma(self) -> float:
        """The effective number of parameters."""
        return float(np.sum(self.lam / (self.alpha + self.lam)))  # (5.179)

    @property
    def root(self) -> Array:
        """R (W, W) with R R^T = A^-1."""
        return np.asarray(self.U / np.sqrt(self.alpha + self.lam))

    @property
    def log_evidence(self) -> float:
        """The contribution of this one mode, without its M! 2^M symmetric copies."""
        E = self.beta * self.E_D + self.alpha / 2 * (self.w @ self.w)  # (5.176), (5.184)
        # -ln|A| / 2 + W ln(alpha) / 2, one eigenvalue at a time
        value = -E - np.log1p(self.lam / self.alpha).sum() / 2  # (5.183)
        if self.error is sum_of_squares:
            value += self.N / 2 * np.log(self.beta / (2 * np.pi))  # (5.175)
        return float(value)

    def activations(self, X: ArrayLike) -> tuple[Array, Array]:
        """The means (N, K) of the linearised activations, and V (N, K, W) with V V^T their cov."""
        a_MAP = self.net.forward(self.w, X)[0]
        return a_MAP, self.net.output_gradients(self.w, X) @ self.root  # (5.169), (5.186)


def laplace_network(
    net: Network,
    start: ArrayLike,
    X: ArrayLike,
    T: ArrayLike,
    alpha: float,
    beta: float = 1.0,
    error: Error = sum_of_squares,
    *,
    exact: bool = False,
    steps: int = 500,
) -> Posterior:
    """Descend from `start` (W,) for at most `steps` iterations, and fit a Gaussian there.

    H is the outer-product approximation, for which A is always positive definite, unless `exact`.
    """
    require_positive(alpha=alpha, beta=beta)
    if error is not sum_of_squares and beta != 1:
        raise ValueError("only regression has a noise precision beta")
    w = net.train(start, X, T, error, penalty=weight_decay(alpha / beta), steps=steps)  # (5.165)
    H = exact_hessian(net, w, X, T, error) if exact else outer_product_hessian(net, w, X, error)
    lam, U = np.linalg.eigh(beta * H)  # (5.177)
    if not exact:
        lam = np.maximum(lam, 0)  # anything below zero is rounding
    if lam[0] <= -alpha:
        raise ValueError("A is not positive definite: training has not reached a minimum")
    return Posterior(net, error, w, alpha, beta, lam, U, net.error(w, X, T, error)[0], np.size(T))


def reestimate(q: Posterior) -> tuple[float, float]:
    """The next alpha and beta.

    Both stay between 1e-8 and 1e8: alpha would diverge on pure noise, and beta on noiseless data.
    """
    tiny = 1e-100
    alpha, beta = max(q.gamma, tiny) / max(float(q.w @ q.w), tiny**2), 1.0  # (5.178)
    if q.error is sum_of_squares:
        beta = (q.N - q.gamma) / max(2 * q.E_D, tiny)  # (5.180)
    return float(np.clip(alpha, 1e-8, 1e8)), float(np.clip(beta, 1e-8, 1e8))


def fit_evidence(
    net: Network,
    start: ArrayLike,
    X: ArrayLike,
    T: ArrayLike,
    alpha: float,
    beta: float = 1.0,
    error: Error = sum_of_squares,
    *,
    rounds: int = 10,
    steps: int = 200,
) -> list[Posterior]:
    """The posterior at the given alpha and beta, and after each of `rounds` re-estimations.

    Start with a small alpha / beta: a network that has been shrunk to zero does not recover.
    """
    require_positive(rounds=rounds)
    history = [laplace_network(net, start, X, T, alpha, beta, error, steps=steps)]
    for _ in range(rounds):
        q = history[-1]
        history.append(laplace_network(net, q.w, X, T, *reestimate(q), error, steps=steps))
    return history


def _require(q: Posterior, error: Error) -> None:
    if q.error is not error:
        raise ValueError(f"this prediction needs a posterior fitted with {error.__name__}")


def predict_targets(q: Posterior, X: ArrayLike) -> tuple[Array, Array]:
    """The predictive mean and variance of each regression output, both (N, K), given X (N, D)."""
    _require(q, sum_of_squares)
    y, V = q.activations(X)
    return y, 1 / q.beta + (V**2).sum(axis=2)  # (5.172), (5.173)


def predict_binary(q: Posterior, X: ArrayLike) -> Array:
    """p(t = 1 | x, D) for each sigmoid output, (N, K), given X (N, D)."""
    _require(q, binary_cross_entropy)
    a_MAP, V = q.activations(X)
    sigma2_a = (V**2).sum(axis=2)  # (5.188)
    return np.asarray(expit(kappa(sigma2_a) * a_MAP))  # (5.190)


def predict_classes(
    q: Posterior, X: ArrayLike, rng: np.random.Generator, draws: int = 1000
) -> Array:
    """p(C_k | x, D), (N, K): the softmax averaged over draws of the linearised activations."""
    _require(q, softmax_cross_entropy)
    require_positive(draws=draws)
    a_MAP, V = q.activations(X)
    a = a_MAP[:, :, None] + V @ rng.normal(size=(q.net.W, draws))
    return np.asarray(softmax(a, axis=1).mean(axis=2))
