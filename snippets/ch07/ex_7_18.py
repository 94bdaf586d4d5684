"""Exercise 7.18: gradient and Hessian of the log posterior."""

import numpy as np
from scipy.special import expit
from scipy.stats import bernoulli, norm

from labkit import agree, gradient, hessian
from prml.arrays import Array

rng = np.random.default_rng(718)
N, M = 7, 3
Phi = rng.normal(0.3, 0.8, (N, M))
t, alpha = np.array([1.0, 0, 0, 1, 1, 0, 1]), rng.uniform(0.3, 2.5, M)


def log_joint(w: Array, alpha: Array) -> float:
    likelihood = np.sum(bernoulli.logpmf(t, expit(Phi @ w)))
    return float(likelihood + np.sum(norm.logpdf(w, 0, alpha**-0.5)))


def claimed_derivatives(w: Array) -> tuple[Array, Array]:
    y, A = expit(Phi @ w), np.diag(alpha)
    return Phi.T @ (t - y) - A @ w, -(Phi.T @ np.diag(y * (1 - y)) @ Phi + A)


w = rng.normal(size=M)
g, H = claimed_derivatives(w)
agree(r"$\nabla\ln p$", g, gradient(lambda v: log_joint(v, alpha), w), "finite differences")
agree(
    r"$\nabla\nabla\ln p$",
    H,
    hessian(lambda v: log_joint(v, alpha), w),
    "finite differences",
    rtol=1e-5,
)
