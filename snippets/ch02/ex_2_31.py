"""Exercise 2.31: the density of a sum of independent Gaussian vectors."""

import numpy as np
from numpy.linalg import inv
from scipy.stats import multivariate_normal

from labkit import agree, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(231)
D = 2
mu_x, Sigma_x = rng.normal(size=D), random_covariance(D, rng)
mu_z, Sigma_z = rng.normal(size=D), random_covariance(D, rng)


def claimed_density(y: Array) -> Array:
    return np.asarray(multivariate_normal(mu_x + mu_z, Sigma_x + Sigma_z).pdf(y))


axis, step = np.linspace(-14, 14, 141, retstep=True)
X = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, D)
p_x, p_z = multivariate_normal(mu_x, Sigma_x).pdf, multivariate_normal(mu_z, Sigma_z).pdf
Y = rng.normal(0, 1.5, (8, D))
convolution = [p_x(X) @ p_z(y - X) * step**D for y in Y]

agree(r"$p(\mathbf{y})$", claimed_density(Y), convolution, "quadrature")

slip = multivariate_normal(mu_x + mu_z, inv(Sigma_x) + inv(Sigma_z)).pdf(Y)
disagree("a slip: covariances used as precisions", slip, convolution, "quadrature")
