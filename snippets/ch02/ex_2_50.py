"""Exercise 2.50: the multivariate t with very many degrees of freedom."""

import numpy as np
from scipy import stats
from scipy.special import gammaln

from labkit import agree, at_most, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(250)
D, huge = 3, 10**7
X, mu, Lambda = rng.normal(size=(4, D)), rng.normal(size=D), random_covariance(D, rng)


def R(a: Array) -> Array:
    return np.asarray(np.exp(gammaln(a + 0.5) - gammaln(a)) / np.sqrt(a))


def claimed_product(a: Array) -> Array:
    """R(a) R(a + 1/2), which is also the lower bound on R(a)."""
    return np.sqrt(a / (a + 1 / 2))


def claimed_limit(X: Array) -> Array:
    Delta2 = np.sum((X - mu) @ Lambda * (X - mu), axis=1)
    constant = np.linalg.det(Lambda) ** (1 / 2) / (2 * np.pi) ** (D / 2)
    return np.asarray(constant * np.exp(-Delta2 / 2))


a = np.geomspace(0.3, 200, 25)
agree(r"$R(a)R(a+\frac12)$", claimed_product(a), R(a) * R(a + 0.5), "direct evaluation")
at_most(r"$\sqrt{a/(a+\frac12)}\le R(a)$", claimed_product(a), R(a), "direct evaluation")
at_most(r"$R(a)\le1$", R(a), 1, "direct evaluation")

student = stats.multivariate_t(mu, np.linalg.inv(Lambda), df=huge).pdf(X)
agree(r"$\mathcal{N}(\mathbf{x})$", claimed_limit(X), student, "SciPy", rtol=1e-4)
