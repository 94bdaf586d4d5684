"""Exercise 7.14: the predictive distribution."""

import numpy as np
from scipy.stats import norm

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(714)
N, M = 7, 2
Phi = rng.normal(0.3, 0.8, (N, M))
t = Phi @ np.linspace(1.2, 2.6, M) + 0.7 * rng.normal(size=N)
alpha, beta = rng.uniform(0.3, 2.5, M), 1.7
phi, new = np.array([0.7, -1.3]), np.array([-3.1, -1.4, 0.2])


def claimed_density() -> Array:
    Sigma = np.linalg.inv(np.diag(alpha) + beta * Phi.T @ Phi)  # (7.83)
    m = beta * Sigma @ Phi.T @ t  # (7.82)
    variance = 1 / beta + phi @ Sigma @ phi  # (7.91)
    return np.asarray(norm.pdf(new, m @ phi, np.sqrt(variance)))  # (7.90)


# Prior times likelihood, on a grid over the two weights.
axis, step = np.linspace(-9, 9, 301, retstep=True)
W = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, M)
likelihood = norm.pdf(t, W @ Phi.T, beta**-0.5).prod(axis=1)  # (7.79)
mass = likelihood * norm.pdf(W, 0, alpha**-0.5).prod(axis=1) * step**2  # (7.80)
averaged = norm.pdf(new[:, None], W @ phi, beta**-0.5) @ mass / mass.sum()
agree(r"$p(t\mid\mathbf{x},\mathbf{t})$", claimed_density(), averaged, "quadrature")
