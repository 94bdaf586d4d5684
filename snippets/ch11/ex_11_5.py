"""Exercise 11.5: mu + L z is Gaussian, with mean mu and covariance Sigma."""

from itertools import product

import numpy as np
from scipy.stats import norm

from labkit import agree, disagree, gradient, random_covariance
from prml.arrays import Array

rng, D = np.random.default_rng(5), 3
mu, Sigma = rng.normal(0.6, 1.5, D), random_covariance(D, rng)
L = np.linalg.cholesky(Sigma)


def claimed_moments() -> tuple[Array, Array]:
    return mu, Sigma


def claimed_density(y: Array) -> float:
    Delta2 = (y - mu) @ np.linalg.solve(Sigma, y - mu)
    return float(np.exp(-Delta2 / 2) / ((2 * np.pi) ** (D / 2) * np.sqrt(np.linalg.det(Sigma))))


# A Gauss-Hermite rule averages low-order polynomials of z ~ N(0, I) exactly.
nodes, weights = np.polynomial.hermite_e.hermegauss(4)
Z = np.array(list(product(nodes, repeat=D)))
w = np.prod(list(product(weights / weights.sum(), repeat=D)), axis=1)
Y = mu + Z @ L.T

mean, covariance = claimed_moments()
agree(r"$\mathbb{E}[\mathbf{y}]$", mean, w @ Y, "quadrature")
agree(r"$\mathrm{cov}[\mathbf{y}]$", covariance, np.cov(Y.T, aweights=w, ddof=0), "quadrature")

z = rng.normal(size=D)
density = norm.pdf(z).prod() / abs(np.linalg.det(gradient(lambda z: mu + L @ z, z)))  # (11.9)
agree(r"$p(\mathbf{y})$", claimed_density(mu + L @ z), density, "finite differences")

transposed = np.cov((mu + Z @ L).T, aweights=w, ddof=0)
disagree("a slip: the transposed factor", covariance, transposed, "quadrature")
