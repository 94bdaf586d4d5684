"""Exercise 7.9: the posterior over the weights."""

import numpy as np
from scipy.stats import norm

from labkit import agree
from prml.arrays import Array

rng = np.random.default_rng(79)
N, M = 7, 2
Phi = rng.normal(0.3, 0.8, (N, M))
t = Phi @ np.linspace(1.2, 2.6, M) + 0.7 * rng.normal(size=N)
alpha, beta = rng.uniform(0.3, 2.5, M), 1.7


def claimed_posterior() -> tuple[Array, Array]:
    Sigma = np.linalg.inv(np.diag(alpha) + beta * Phi.T @ Phi)  # (7.83)
    m = beta * Sigma @ Phi.T @ t  # (7.82)
    return m, np.asarray(Sigma, dtype=np.float64)


# Prior times likelihood, on a grid over the two weights.
axis, step = np.linspace(-9, 9, 301, retstep=True)
W = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, M)
likelihood = norm.pdf(t, W @ Phi.T, beta**-0.5).prod(axis=1)  # (7.79)
mass = likelihood * norm.pdf(W, 0, alpha**-0.5).prod(axis=1) * step**2  # (7.80)
m, Sigma = claimed_posterior()
agree(r"$\mathbf{m}$", m, mass @ W / mass.sum(), "quadrature")
agree(r"$\boldsymbol{\Sigma}$", Sigma, np.cov(W.T, aweights=mass, ddof=0), "quadrature")
