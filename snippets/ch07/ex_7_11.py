"""Exercise 7.11: the evidence, from the linear-Gaussian formula."""

import numpy as np
from scipy.stats import multivariate_normal, norm

from labkit import agree, agree_sampled
from prml.arrays import Array

rng = np.random.default_rng(711)
N, M = 7, 2
Phi = rng.normal(0.3, 0.8, (N, M))
t = Phi @ np.linspace(1.2, 2.6, M) + 0.7 * rng.normal(size=N)
alpha, beta = rng.uniform(0.3, 2.5, M), 1.7


def claimed_covariance() -> Array:
    return np.asarray(np.eye(N) / beta + Phi / alpha @ Phi.T)  # (7.86)


# Prior times likelihood, on a grid over the two weights.
axis, step = np.linspace(-9, 9, 301, retstep=True)
W = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, M)
likelihood = norm.pdf(t, W @ Phi.T, beta**-0.5).prod(axis=1)  # (7.79)
mass = likelihood * norm.pdf(W, 0, alpha**-0.5).prod(axis=1) * step**2  # (7.80)
C = claimed_covariance()
agree(
    r"$\ln p(\mathbf{t})$", multivariate_normal(cov=C).logpdf(t), np.log(mass.sum()), "quadrature"
)

draws = rng.normal(rng.normal(0, alpha**-0.5, (400_000, M)) @ Phi.T, beta**-0.5)
agree_sampled("$C_{nn}$", np.diag(C), draws**2)
