"""Exercise 2.14: maximise entropy over the values of a density on a grid."""

import numpy as np

from labkit import agree, random_covariance, vanishes
from prml.arrays import Array

rng = np.random.default_rng(214)
D = 3
mu, Sigma = rng.normal(size=D), random_covariance(D, rng)


def claimed_multipliers() -> tuple[float, Array]:
    lam = 1 - D / 2 * np.log(2 * np.pi) - np.log(np.linalg.det(Sigma)) / 2
    return float(lam), -np.linalg.inv(Sigma) / 2


def claimed_density(X: Array) -> Array:
    Delta2 = np.sum((X - mu) * np.linalg.solve(Sigma, (X - mu).T).T, axis=1)
    return np.asarray(np.exp(-Delta2 / 2) / np.sqrt((2 * np.pi) ** D * np.linalg.det(Sigma)))


axis, step = np.linspace(-11, 11, 39, retstep=True)
X = np.stack(np.meshgrid(*[axis] * D), axis=-1).reshape(-1, D)
Z = X - mu
F = np.column_stack([np.ones(len(X)), X, (Z[:, :, None] * Z[:, None, :]).reshape(-1, D * D)])
targets = np.concatenate([[1], mu, Sigma.ravel()])  # (2.280) to (2.282): sum of p F = targets

# Damped Newton steps on the constrained problem, with one unknown for each grid point.
# Steps are applied to ln p, which keeps p positive. The start is random.
log_p = rng.normal(size=len(X)) - D * np.log(np.ptp(axis))
for _ in range(60):
    mass = np.exp(log_p) * step**D
    slope = -log_p - 1  # of the entropy (2.279)
    shortfall = targets - F.T @ (mass * (1 + slope))
    multipliers = np.linalg.lstsq((F.T * mass) @ F, shortfall, rcond=1e-12)[0]
    log_p += (slope + F @ multipliers) / 2

lam, L = claimed_multipliers()
route = "numerical optimisation"
bulk = np.exp(log_p) > 1e-4
agree(r"$p(\mathbf{x})$", claimed_density(X[bulk]), np.exp(log_p[bulk]), route, rtol=1e-4)
agree(r"$\lambda$", lam, multipliers[0], route, rtol=1e-4)
vanishes(r"$\mathbf{m}$", multipliers[1 : D + 1], route, scale=1, rtol=1e-4)
agree(r"$\mathbf{L}$", L, multipliers[D + 1 :].reshape(D, D), route, rtol=1e-4)
