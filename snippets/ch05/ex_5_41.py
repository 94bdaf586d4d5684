"""Exercise 5.41: the Laplace evidence of a classification network."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logsumexp
from scipy.stats import norm

from labkit import agree, disagree, hessian
from prml.arrays import Array

rng = np.random.default_rng(41)
N, W, alpha = 400, 2, 0.3
x = rng.uniform(-4, 4, N)
t = rng.uniform(size=N) < expit(2.5 * np.tanh(0.8 * x))


def y(w: Array) -> Array:
    """One hidden unit and no biases: (..., 2) -> (..., N)."""
    return np.asarray(expit(w[..., 1:] * np.tanh(w[..., :1] * x)))


def cross_entropy(w: Array) -> float:
    return float(-np.sum(t * np.log(y(w)) + (1 - t) * np.log(1 - y(w))))


def log_f(w: Array) -> Array:
    likelihood = np.log(np.where(t, y(w), 1 - y(w))).sum(axis=-1)
    return np.asarray(likelihood + norm.logpdf(w, 0, alpha**-0.5).sum(axis=-1))


def claimed_log_evidence(w_MAP: Array) -> float:
    A = alpha * np.eye(W) + hessian(cross_entropy, w_MAP)
    E = cross_entropy(w_MAP) + alpha / 2 * w_MAP @ w_MAP
    return float(-E - np.linalg.slogdet(A)[1] / 2 + W / 2 * np.log(alpha))


def objective(w: Array) -> float:
    return -float(log_f(w))


w_MAP = minimize(objective, np.ones(W)).x
claimed = claimed_log_evidence(w_MAP)
peak = log_f(w_MAP) - np.linalg.slogdet(-hessian(log_f, w_MAP) / (2 * np.pi))[1] / 2  # (4.135)
agree(r"$\ln p(\mathcal{D}|\alpha)$", claimed, peak, "finite differences")

step = 0.08
axis = np.arange(step / 2, 6, step)
grid = np.stack(np.meshgrid(axis, axis), axis=-1)
one, other = (logsumexp(log_f(sign * grid)) + W * np.log(step) for sign in (1, -1))
agree("the mass around one mode", claimed, one, "quadrature", rtol=1e-3)
ratio = np.exp(np.logaddexp(one, other) - claimed)
disagree("both modes, relative to the estimate", 1.0, ratio, "quadrature")
