"""Exercise 2.47: Student's t with very many degrees of freedom."""

import numpy as np
from scipy import stats

from labkit import agree, at_most
from prml.arrays import Array

mu, lam, huge = -0.4, 2.7, 1e7
x = np.array([-2.1, -0.1, 0.9, 1.6])
z = lam * (x - mu) ** 2


def log_factor(z: Array, nu: float | Array) -> Array:
    """The logarithm of the part of (2.159) that depends on x."""
    return np.asarray(-(nu + 1) / 2 * np.log1p(z / nu))


def claimed_limit(x: Array) -> Array:
    return np.asarray(np.sqrt(lam / (2 * np.pi)) * np.exp(-lam * (x - mu) ** 2 / 2))


def claimed_correction(z: Array, nu: float) -> Array:
    return (z**2 - 2 * z) / (4 * nu)


student = stats.t.pdf(x, huge, mu, lam**-0.5)
agree(r"$\mathcal{N}(x|\mu,\lambda^{-1})$", claimed_limit(x), student, "SciPy", rtol=1e-5)
gap = log_factor(z, huge) + z / 2
agree(r"$(z^2-2z)/4\nu$", claimed_correction(z, huge), gap, "direct evaluation", rtol=1e-5)

zs, nus = np.meshgrid(np.geomspace(0.1, 300, 40), np.geomspace(1, 1e4, 30))
at_most(r"$f_\nu\le1/(1+z/2)$", np.exp(log_factor(zs, nus)), 1 / (1 + zs / 2), "grid search")
