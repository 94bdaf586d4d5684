"""Exercise 2.28: recover p(x) and p(y | x) from the joint Gaussian."""

import numpy as np
from numpy.linalg import inv
from scipy.stats import multivariate_normal

from labkit import agree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(228)
M, D = 2, 3
mu, Lambda = rng.normal(size=M), random_covariance(M, rng)
A, b, L = rng.normal(0, 0.7, (D, M)), rng.normal(size=D), random_covariance(D, rng)


def claimed_marginal(x: Array) -> float:
    return float(multivariate_normal(mu, inv(Lambda)).pdf(x))  # (2.99)


def claimed_conditional(x: Array) -> tuple[Array, Array]:
    return A @ x + b, np.asarray(inv(L))  # the mean and covariance in (2.100)


S = inv(Lambda)
joint = multivariate_normal(
    np.concatenate([mu, A @ mu + b]),  # (2.108)
    np.block([[S, S @ A.T], [A @ S, inv(L) + A @ S @ A.T]]),  # (2.105)
)

axis, step = np.linspace(-14, 14, 63, retstep=True)
Y = np.stack(np.meshgrid(*[axis] * D), axis=-1).reshape(-1, D)
points = mu + rng.normal(size=(3, M))
slices = [joint.pdf(np.column_stack([np.tile(x, (len(Y), 1)), Y])) for x in points]
totals = [p.sum() * step**D for p in slices]
y_means = [np.average(Y, axis=0, weights=p) for p in slices]
y_covariances = [np.cov(Y.T, aweights=p, ddof=0) for p in slices]

means, covariances = zip(*map(claimed_conditional, points), strict=True)
agree(r"$p(\mathbf{x})$", [claimed_marginal(x) for x in points], totals, "quadrature")
agree(r"$\mathbb{E}[\mathbf{y}|\mathbf{x}]$", means, y_means, "quadrature")
agree(r"$\operatorname{cov}[\mathbf{y}|\mathbf{x}]$", covariances, y_covariances, "quadrature")
