"""Exercise 3.9: the one-point update, read off from the linear-Gaussian formula."""

import numpy as np
from scipy.stats import multivariate_normal, norm

from labkit import agree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(39)
N, M, beta = 4, 2, 0.6
Phi, t = rng.normal(0.3, 0.9, (N + 1, M)), rng.normal(0.4, 1.3, N + 1)
m0, S0 = np.array([-0.7, 1.2]), random_covariance(M, rng)


def claimed_update(m: Array, S: Array, phi: Array, target: float) -> tuple[Array, Array]:
    mu, Lambda, A, L, y = m, np.linalg.inv(S), phi[None, :], np.array([[beta]]), np.array([target])
    Sigma = np.linalg.inv(Lambda + A.T @ L @ A)  # (2.117)
    return Sigma @ (A.T @ L @ y + Lambda @ mu), Sigma  # (2.116), with b = 0


def claimed_correction(m: Array, S: Array, phi: Array, target: float) -> Array:
    S_new = claimed_update(m, S, phi, target)[1]
    return m + beta * (target - float(phi @ m)) * S_new @ phi


axis = np.linspace(-9, 9, 181)
W = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, M)


def moments(count: int) -> tuple[Array, Array]:
    """Of prior times likelihood for the first `count` points, on a grid."""
    likelihood = norm.pdf(t[:count], W @ Phi[:count].T, beta**-0.5).prod(axis=1)
    mass = likelihood * multivariate_normal.pdf(W, m0, S0)
    return np.average(W, axis=0, weights=mass), np.cov(W.T, aweights=mass, ddof=0)


before, after = moments(N), moments(N + 1)
m, S = claimed_update(*before, Phi[N], t[N])
agree(r"$\mathbf{m}_{N+1}$", m, after[0], "quadrature")
agree(r"$\mathbf{S}_{N+1}$", S, after[1], "quadrature")
agree("the mean as a correction", claimed_correction(*before, Phi[N], t[N]), after[0], "quadrature")
