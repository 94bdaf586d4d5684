"""Exercise 3.3: weighted least squares, and two readings of the weights."""

from collections.abc import Callable

import numpy as np
from scipy.optimize import minimize
from scipy.stats import norm

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(33)
N, M, beta = 8, 3, 2.7
Phi, t = rng.normal(0.4, 1.3, (N, M)), rng.normal(0.8, 1.6, N)
r, copies = rng.uniform(0.2, 3.5, N), rng.integers(1, 6, N)


def claimed_w(r: Array) -> Array:
    R = np.diag(r)
    return np.linalg.inv(Phi.T @ R @ Phi) @ Phi.T @ R @ t


def claimed_noise_variance(r: Array) -> Array:
    return 1 / (beta * r)


def error(w: Array) -> float:
    return float(r @ (t - Phi @ w) ** 2 / 2)  # (3.104)


def minus_log_likelihood(w: Array) -> float:
    return -float(np.sum(norm.logpdf(t, Phi @ w, np.sqrt(claimed_noise_variance(r)))))


def minimiser(f: Callable[[Array], float]) -> Array:
    return np.asarray(minimize(f, np.zeros(M), jac="3-point", tol=1e-9).x)


best, a, b = minimiser(error), rng.normal(size=M), rng.normal(size=M)
copied = np.linalg.lstsq(np.repeat(Phi, copies, axis=0), np.repeat(t, copies))[0]
change = minus_log_likelihood(a) - minus_log_likelihood(b)

agree(r"$\mathbf{w}^\star$", claimed_w(r), best, "numerical optimisation")
agree(
    r"$\mathbf{w}^\star=\mathbf{w}_\mathrm{ML}$",
    claimed_w(r),
    minimiser(minus_log_likelihood),
    "numerical optimisation",
)
agree(
    r"$-\Delta\ln p=\beta\,\Delta E_D$", change, beta * (error(a) - error(b)), "direct evaluation"
)
agree("$r_n$ copies of each point", claimed_w(copies.astype(float)), copied, "least squares")

scaled = np.linalg.lstsq(r[:, None] * Phi, r * t)[0]
disagree("a slip: rows multiplied by $r_n$", scaled, best, "numerical optimisation")
