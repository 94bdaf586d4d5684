"""Exercise 4.21: the Gaussian cumulative distribution in terms of erf."""

import numpy as np
from scipy.special import erf
from scipy.stats import norm

from labkit import agree, disagree, integral
from prml.arrays import Array


def erf_integral(a: Array, coefficient: float) -> Array:
    """(4.115), with exp(-coefficient * theta^2) under the integral."""
    areas = [integral(lambda theta: np.exp(-coefficient * theta**2), 0, end) for end in a]
    return np.asarray(2 / np.sqrt(np.pi) * np.array(areas))


def claimed_standard(a: Array) -> Array:
    return (1 + erf_integral(a / np.sqrt(2), 1)) / 2  # (4.116)


def claimed_variant(a: Array) -> Array:
    return np.asarray((1 + erf_integral(a, 1 / 2) / np.sqrt(2)) / 2)


a = np.array([-2.3, -0.4, 0.9, 3.1])
cdf = [integral(norm.pdf, -np.inf, end) for end in a]  # (4.114)

agree(r"$\Phi(a)$, standard pair", claimed_standard(a), cdf, "quadrature")
agree(r"$\Phi(a)$, variant pair", claimed_variant(a), cdf, "quadrature")
disagree("variant (4.116) with SciPy's erf", (1 + erf(a) / np.sqrt(2)) / 2, cdf, "quadrature")
