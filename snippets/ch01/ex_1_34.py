"""Exercise 1.34: the density of largest entropy with a given mean and variance."""

import numpy as np
from scipy.optimize import NonlinearConstraint, minimize, root
from scipy.special import entr

from labkit import agree, gradient, vanishes
from prml.arrays import Array

mu, sigma2 = 0.7, 1.9
x, step = np.linspace(-8, 9, 35, retstep=True)
features, targets = np.array([np.ones_like(x), x, (x - mu) ** 2]), np.array([1, mu, sigma2])


def entropy(p: Array) -> float:
    return float(entr(p).sum() * step)


def violations(p: Array) -> Array:
    return np.asarray(features @ p * step - targets)  # (1.105) to (1.107)


def claimed_stationary(lam: Array) -> Array:
    return np.asarray(np.exp(-1 + lam[0] + lam[1] * x + lam[2] * (x - mu) ** 2))  # (1.108)


def claimed_multipliers() -> list[float]:
    return [1 - np.log(2 * np.pi * sigma2) / 2, 0, -1 / (2 * sigma2)]


def claimed_density(x: Array) -> Array:
    return np.asarray(np.exp(-((x - mu) ** 2) / (2 * sigma2)) / np.sqrt(2 * np.pi * sigma2))


# (a) For arbitrary multipliers, scale each value of p in turn and watch the functional.
lam = np.array([0.4, 0.23, -0.31])
p = claimed_stationary(lam)
slopes = gradient(lambda s: entropy(s * p) + lam @ violations(s * p), np.ones_like(x))
vanishes(r"$\delta F/\delta p(x)$", slopes, "finite differences", scale=0.1)


def residuals(lam: Array) -> Array:
    return violations(claimed_stationary(lam))


# (b) Solve the three constraints for the multipliers.
solved = root(residuals, lam, tol=1e-12).x
agree(r"$\lambda_1,\lambda_2,\lambda_3$", claimed_multipliers(), solved, "root finding")


def loss(u: Array) -> float:
    return -entropy(u**2)


# Forget (1.108), and maximise over all 35 values. Writing p = u^2 keeps them non-negative.
best = minimize(
    loss,
    np.full_like(x, 0.25),
    method="SLSQP",
    constraints=NonlinearConstraint(lambda u: violations(u**2), 0, 0),
    options={"ftol": 1e-13, "maxiter": 500},
)
bulk = np.abs(x - mu) < 3
agree("$p(x)$", claimed_density(x[bulk]), best.x[bulk] ** 2, "numerical optimisation", rtol=1e-3)
