"""Exercise 7.19: the classification update, and the term that it neglects."""

import numpy as np
from scipy.special import expit
from scipy.stats import bernoulli, norm

from labkit import agree, disagree, gradient, vanishes
from prml.arrays import Array
from prml.rvm import classification_posterior

rng = np.random.default_rng(719)
N, M = 7, 2
Phi = rng.normal(0.3, 0.8, (N, M))
Phi += 1.4 * np.array([1, -1, -1, 1, 1, -1, 1])[:, None] * np.eye(M)[np.arange(N) % M]
t, alpha = np.array([1.0, 0, 0, 1, 1, 0, 1]), rng.uniform(0.3, 2.5, M)


def log_joint(w: Array, alpha: Array) -> float:
    likelihood = np.sum(bernoulli.logpmf(t, expit(Phi @ w)))
    return float(likelihood + np.sum(norm.logpdf(w, 0, alpha**-0.5)))


def laplace(alpha: Array) -> tuple[Array, Array]:
    weights = classification_posterior(Phi, t, alpha).weights
    return weights.m, weights.covariance


def slope(alpha: Array, freeze_B: bool) -> Array:
    """The gradient of ln (7.114). The mode is found again at every alpha."""

    def log_evidence(moved: Array) -> float:
        w = laplace(moved)[0]
        y = expit(Phi @ (laplace(alpha)[0] if freeze_B else w))
        H = Phi.T * (y * (1 - y)) @ Phi + np.diag(moved)
        return log_joint(w, moved) - float(np.linalg.slogdet(H / (2 * np.pi))[1]) / 2

    return gradient(log_evidence, alpha)


def claimed_slope_and_update(alpha: Array) -> tuple[Array, Array]:
    w, Sigma = laplace(alpha)
    gamma = 1 - alpha * np.diag(Sigma)
    return -(w**2) / 2 + 1 / (2 * alpha) - np.diag(Sigma) / 2, gamma / w**2


def claimed_neglected(alpha: Array) -> Array:
    w, Sigma = laplace(alpha)
    y = expit(Phi @ w)
    terms = np.diag(Phi @ Sigma @ Phi.T) * y * (1 - y) * (1 - 2 * y)
    return np.asarray(w / 2 * (terms @ Phi @ Sigma))


route = "finite differences"
printed, full = claimed_slope_and_update(alpha)[0], slope(alpha, False)
agree("curvature held fixed", printed, slope(alpha, True), route, rtol=1e-4)
disagree("curvature free to move", printed, full, route)
agree("with the neglected term", printed + claimed_neglected(alpha), full, route, rtol=1e-4)
for _ in range(60):
    alpha = claimed_slope_and_update(alpha)[1]
vanishes("slope at the fixed point", alpha * slope(alpha, True), route, scale=1.0)
