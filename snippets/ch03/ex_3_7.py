"""Exercise 3.7: the posterior over the weights is Gaussian."""

import numpy as np
from scipy.stats import multivariate_normal, norm

from labkit import agree, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(37)
N, M, beta = 5, 2, 1.7
Phi, t = rng.normal(0.3, 0.7, (N, M)), rng.normal(0.4, 1.3, N)
m0, S0 = np.array([0.8, -1.3]), random_covariance(M, rng)


def claimed_posterior(m0: Array, S0: Array) -> tuple[Array, Array]:
    S0_inverse = np.linalg.inv(S0)
    SN = np.linalg.inv(S0_inverse + beta * Phi.T @ Phi)  # (3.51)
    return SN @ (S0_inverse @ m0 + beta * Phi.T @ t), SN  # (3.50)


# Bayes' theorem on a grid: multiply (3.10) by (3.48), then normalise.
axis, step = np.linspace(-7, 7, 201, retstep=True)
W = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, M)
product = norm.pdf(t, W @ Phi.T, beta**-0.5).prod(axis=1) * multivariate_normal.pdf(W, m0, S0)
mass = product / product.sum()
mean, covariance = mass @ W, np.cov(W.T, aweights=mass, ddof=0)

mN, SN = claimed_posterior(m0, S0)
bulk = mass > mass.max() / 1000
density = multivariate_normal.pdf(W[bulk], mN, SN)
agree(r"$\mathbf{m}_N$", mN, mean, "quadrature")
agree(r"$\mathbf{S}_N$", SN, covariance, "quadrature")
agree("density", density, mass[bulk] / step**2, "quadrature")

swapped = claimed_posterior(m0, np.linalg.inv(S0).astype(float))[0]
disagree("a slip: the prior's covariance used as its precision", swapped, mean, "quadrature")
