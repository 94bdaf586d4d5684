"""Section 3.1: its formulas, each against a route that does not use it."""

from collections.abc import Callable

import numpy as np
from scipy.optimize import minimize
from scipy.stats import norm

from labkit import agree, agree_sampled, disagree, gradient
from prml.arrays import Array
from prml.basis import with_bias
from prml.lasso import lasso
from prml.regression import least_squares, lms, noise_variance

rng = np.random.default_rng(31)
N, M, beta, lam = 9, 4, 2.6, 3.1
Phi = with_bias(rng.normal(0.4, 1.3, (N, M - 1)))
t, w = rng.normal(0.8, 1.6, N), rng.normal(size=M)


def log_likelihood(w: Array, beta: float) -> float:
    return float(np.sum(norm.logpdf(t, Phi @ w, beta**-0.5)))  # ln of (3.10)


def error(w: Array) -> float:
    return float(np.sum((t - Phi @ w) ** 2) / 2)  # (3.12)


def split_error(v: Array) -> float:
    """(3.29) with q = 1, made smooth by writing w as a difference of non-negative vectors."""
    return error(v[:M] - v[M:]) + lam / 2 * float(v.sum())


def minimiser(f: Callable[[Array], float], size: int) -> Array:
    return np.asarray(minimize(f, np.zeros(size), jac="3-point", tol=1e-9).x)


def claimed_gradient(w: Array) -> Array:
    return beta * Phi.T @ (t - Phi @ w)  # (3.13)


def claimed_mean_noise_variance() -> float:
    return (N - M) / N / beta


def claimed_lms_variance(eta: float) -> float:
    return eta / (2 - eta) / beta


slope = gradient(lambda v: log_likelihood(v, beta), w)
agree(r"$\nabla\ln p$", claimed_gradient(w), slope, "finite differences")
disagree(r"$\nabla\ln p$ without $\beta$", claimed_gradient(w) / beta, slope, "finite differences")

route = "numerical optimisation"
best = minimiser(lambda v: -log_likelihood(v[1:], np.exp(-v[0])), M + 1)
agree(r"$\mathbf{w}_\mathrm{ML}$", least_squares(Phi, t), best[1:], route)
agree(r"$1/\beta_\mathrm{ML}$", noise_variance(Phi, t), np.exp(best[0]), route)

targets = Phi @ w + rng.normal(0, beta**-0.5, (12_000, N))
residuals = targets.T - Phi @ np.linalg.lstsq(Phi, targets.T)[0]
agree_sampled(
    r"$\mathbb{E}[1/\beta_\mathrm{ML}]$", claimed_mean_noise_variance(), (residuals**2).mean(axis=0)
)

stream = rng.normal(0.7, beta**-0.5, 100_000)
wander = lms(np.ones((len(stream), 1)), stream, 0.6, [0.7])[1:, 0] - 0.7
blocks = (wander**2).reshape(200, -1).mean(axis=1)  # long blocks are nearly independent
agree_sampled("variance of the LMS weight", claimed_lms_variance(0.6), blocks)

ridge = minimiser(lambda v: error(v) + lam / 2 * float(v @ v), M)
agree(r"$\mathbf{w},\ q=2$", least_squares(Phi, t, lam), ridge, route)

split = minimize(
    split_error, np.ones(2 * M), jac="3-point", bounds=[(0, None)] * (2 * M), tol=1e-14
).x
agree(r"$\mathbf{w},\ q=1$", lasso(Phi, t, lam), split[:M] - split[M:], route, rtol=1e-4)
