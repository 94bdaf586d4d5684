"""Relevance vector machines: linear models with one prior precision for each weight.

Everything takes a design matrix Phi (N, M); `kernel_design` makes the usual one. A basis
function that is out of the model has alpha_i = inf. Class labels are 0 and 1.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.linalg import cho_solve
from scipy.special import expit

from prml.arrays import Array, checked, require_positive
from prml.bayes_regression import GaussianWeights, posterior, predictive
from prml.kernels import Kernel
from prml.logistic import cross_entropy, map_weights


@dataclass(frozen=True, eq=False)
class RVM:
    """alpha (M,), and the posterior over the weights whose alpha_i is finite.

    A classifier has beta = None. A fit has converged = False if it ran out of steps.
    """

    alpha: Array
    beta: float | None
    weights: GaussianWeights
    log_evidence: float
    converged: bool = False

    @property
    def active(self) -> NDArray[np.intp]:
        """The columns of Phi that are in the model."""
        return np.flatnonzero(np.isfinite(self.alpha))

    @property
    def relevance_vectors(self) -> NDArray[np.intp]:
        """Indices of the centres in use, if Phi came from `kernel_design`."""
        return self.active[self.active > 0] - 1

    def predict(self, Phi: ArrayLike) -> tuple[Array, Array]:
        """Mean and variance (K,) at Phi (K, M): of t in regression, else of the activation."""
        Phi = checked("Phi", Phi, None, len(self.alpha))[:, self.active]
        if self.beta is not None:
            return predictive(self.weights, Phi, self.beta)  # (7.90), (7.91)
        return Phi @ self.weights.m, np.sum(Phi.T * _times_sigma(self, Phi.T), axis=0)

    def probability(self, Phi: ArrayLike) -> Array:
        """p(t = 1) (K,) at Phi (K, M), averaged approximately over the weights."""
        if self.beta is not None:
            raise ValueError("only a classifier has class probabilities")
        mean, variance = self.predict(Phi)
        return np.asarray(expit(mean / np.sqrt(1 + np.pi * variance / 8)))  # (4.155)


def kernel_design(kernel: Kernel, X: ArrayLike, centres: ArrayLike) -> Array:
    """A column of ones, then k(x, x_n): X (K, D) and centres (N, D) -> (K, N + 1)."""
    K = kernel(checked("X", X, None, None), checked("centres", centres, None, None))
    return np.column_stack([np.ones(len(K)), K])  # (7.78)


def regression_posterior(Phi: ArrayLike, t: ArrayLike, alpha: ArrayLike, beta: float) -> RVM:
    """The model at fixed alpha (M,) and beta, given Phi (N, M) and t (N,)."""
    Phi, t = _data(Phi, t)
    alpha, Phi, prior = _prior(alpha, Phi)
    weights = posterior(prior, Phi, t, beta)  # (7.82), (7.83)
    misfit = beta * np.sum((t - Phi @ weights.m) ** 2)
    log_likelihood = (len(t) * np.log(beta / (2 * np.pi)) - misfit) / 2  # (7.79)
    return RVM(alpha, beta, weights, float(log_likelihood) + _occam(prior, weights))  # (7.85)


def classification_posterior(Phi: ArrayLike, t: ArrayLike, alpha: ArrayLike) -> RVM:
    """The Laplace approximation at fixed alpha (M,), given Phi (N, M) and labels t (N,)."""
    Phi, t = _data(Phi, t)
    alpha, Phi, prior = _prior(alpha, Phi)
    w = map_weights(prior, Phi, t) if Phi.size else np.zeros(0)  # (7.112)
    a = Phi @ w
    root_B = np.sqrt(expit(a) * expit(-a))
    R = posterior(prior, root_B[:, None] * Phi, np.zeros(len(t)), 1.0).R  # (7.113)
    weights = GaussianWeights(w, R)
    return RVM(alpha, None, weights, _occam(prior, weights) - cross_entropy(a, t))  # (7.114)


def sparsity_and_quality(model: RVM, Phi: ArrayLike, t: ArrayLike) -> tuple[Array, Array]:
    """s and q (M,), for columns in the model or out of it. Phi and t are the training data."""
    Phi, t = _data(Phi, t)
    active, alpha = model.active, model.alpha[model.active]
    a = checked("Phi", Phi, None, len(model.alpha))[:, active] @ model.weights.m
    if model.beta is None:
        B, residual = expit(a) * expit(-a), t - expit(a)
    else:
        B, residual = np.full(len(t), model.beta), model.beta * (t - a)
    Psi = np.sqrt(B)[:, None] * Phi
    U = _times_sigma(model, Psi[:, active].T @ Psi)
    # (7.107) as a sum of squares, which round-off cannot make negative.
    s = np.sum((Psi - Psi[:, active] @ U) ** 2, axis=0) + alpha @ U**2
    q = Phi.T @ residual  # (7.106)
    # In the model, alpha_i - S_i = alpha_i^2 Sigma_ii and Q_i = alpha_i m_i.
    Sigma_ii = np.diag(model.weights.covariance)
    q[active] = model.weights.m / Sigma_ii  # (7.104)
    s[active] /= alpha * Sigma_ii  # (7.105)
    return s, q


def reestimate(model: RVM, Phi: ArrayLike, t: ArrayLike, *, learn_beta: bool = True) -> RVM:
    """Update every finite alpha_i at once, and beta if there is one. Pruning is for good."""
    Phi, t = _data(Phi, t)
    s, q = (factor[model.active] for factor in sparsity_and_quality(model, Phi, t))
    gamma = s / (model.alpha[model.active] + s)  # (7.89), without the subtraction
    # Prune a weight that the data hardly determine, if its best alpha_i is infinite.
    keep = ((gamma > 1e-4) | (q**2 > s)) & (q**2 > 1e-30 * s)
    alpha = np.full(len(model.alpha), np.inf)
    alpha[model.active[keep]] = gamma[keep] / model.weights.m[keep] ** 2  # (7.87), (7.116)
    if model.beta is None:
        return classification_posterior(Phi, t, alpha)
    beta = _next_beta(model, Phi, t, len(t)) if learn_beta else model.beta
    return regression_posterior(Phi, t, alpha, beta)


def sequential_step(model: RVM, Phi: ArrayLike, t: ArrayLike) -> RVM:
    """Add, re-estimate or delete the one basis function that gains most evidence."""
    if model.beta is None:
        raise ValueError("the sequential step is exact only for regression")
    s, q = sparsity_and_quality(model, Phi, t)
    best = np.full(len(s), np.inf)
    useful = q**2 > s
    best[useful] = s[useful] ** 2 / (q[useful] ** 2 - s[useful])  # (7.101)

    def lam(alpha: Array) -> Array:
        return np.asarray(q**2 / (alpha + s) - np.log1p(s / alpha)) / 2  # (7.97)

    i = np.argmax(lam(best) - lam(model.alpha))
    alpha = model.alpha.copy()
    alpha[i] = best[i]
    return regression_posterior(Phi, t, alpha, model.beta)


def fit_regression(
    Phi: ArrayLike, t: ArrayLike, beta: float | None = None, *, max_steps: int = 2000
) -> RVM:
    """Sequential sparse Bayesian learning from an empty model. beta is learnt unless given."""
    Phi, t = _data(Phi, t)
    require_positive(max_steps=max_steps)
    (N, M), (Psi, u) = Phi.shape, _fewer_rows(Phi, t)
    precision = 10 / _power(t, N) if beta is None else beta
    model = regression_posterior(Psi, u, np.full(M, np.inf), precision)
    for step in range(max_steps):
        old, model = model, sequential_step(model, Psi, u)
        gain = change = model.log_evidence - old.log_evidence
        # Wait a little, or the signal that is still unexplained would be taken for noise.
        if beta is None and (step >= 10 or gain < 1e-6):
            previous, precision = precision, _next_beta(model, Psi, u, N)
            model = regression_posterior(Psi, u, model.alpha, precision)
            dropped = (N - len(u)) * np.log(precision / previous) / 2  # those rows' part of (7.79)
            change = model.log_evidence - old.log_evidence + dropped
        if gain < 1e-6 and abs(change) < 1e-6:
            return replace(regression_posterior(Phi, t, model.alpha, precision), converged=True)
    return regression_posterior(Phi, t, model.alpha, precision)


def fit_classifier(Phi: ArrayLike, t: ArrayLike, *, max_steps: int = 2000) -> RVM:
    """Alternate the Laplace approximation and (7.116), starting from all the columns."""
    Phi, t = _data(Phi, t)
    require_positive(max_steps=max_steps)
    size = np.mean(Phi**2, axis=0)  # so that the units of a column do not matter
    model = classification_posterior(Phi, t, np.where(size > 0, size, np.inf))
    for _ in range(max_steps):
        old, model = model, reestimate(model, Phi, t)
        if np.allclose(model.alpha, old.alpha, rtol=1e-3, atol=0):
            return replace(model, converged=True)
    return model


def _fewer_rows(Phi: Array, t: Array) -> tuple[Array, Array]:
    """At most M + 1 rows with the same ||t - Phi w|| for every w: rotate, and drop the zeros."""
    if len(t) <= Phi.shape[1] + 1:
        return Phi, t
    Q = np.linalg.qr(np.column_stack([Phi, t])).Q
    return Q.T @ Phi, Q.T @ t  # unlike the factor R, this keeps equal columns equal


def _next_beta(model: RVM, Phi: Array, t: Array, N: int) -> float:
    gamma = 1 - model.alpha[model.active] * np.diag(model.weights.covariance)  # (7.89)
    residual = t - Phi[:, model.active] @ model.weights.m
    variance = residual @ residual / max(N - gamma.sum(), 1e-12)  # (7.88)
    return 1 / max(float(variance), 1e-10 * _power(t, N))  # or exact data would make it infinite


def _power(t: Array, N: int) -> float:
    return float(np.sum(t**2) / N) or 1.0


def _times_sigma(model: RVM, V: Array) -> Array:
    return np.asarray(cho_solve((model.weights.R, False), V), dtype=np.float64)


def _occam(prior: GaussianWeights, weights: GaussianWeights) -> float:
    """ln of p(m | alpha) (2 pi)^(M/2) |Sigma|^(1/2)."""
    log_ratio = np.sum(np.log(np.diag(prior.R) / np.diag(weights.R)))
    return float(log_ratio - np.sum((prior.R @ weights.m) ** 2) / 2)


def _data(Phi: ArrayLike, t: ArrayLike) -> tuple[Array, Array]:
    Phi = checked("Phi", Phi, None, None)
    if Phi.size == 0:
        raise ValueError("Phi must not be empty")
    return Phi, checked("t", t, len(Phi))


def _prior(alpha: ArrayLike, Phi: Array) -> tuple[Array, Array, GaussianWeights]:
    """A copy of alpha, the columns in the model, and the prior (7.80) on their weights."""
    alpha = np.array(alpha, dtype=np.float64)
    if alpha.shape != Phi.shape[1:] or not (alpha > 0).all():
        raise ValueError("alpha must hold a positive number or inf for each column of Phi")
    active = np.isfinite(alpha)
    root = np.sqrt(alpha[active])
    return alpha, Phi[:, active], GaussianWeights(np.zeros(len(root)), np.diag(root))
