"""Exercise 1.35: the differential entropy of a univariate Gaussian."""

import numpy as np
from scipy.optimize import brentq
from scipy.special import entr

from labkit import agree, integral
from prml.gaussian import normal

mu = -1.3


def claimed_entropy(sigma2: float) -> float:
    return float((1 + np.log(2 * np.pi * sigma2)) / 2)  # (1.110)


def claimed_zero_crossing() -> float:
    return 1 / (2 * np.pi * np.e)


def entropy_from_definition(sigma2: float) -> float:
    reach = 10 * np.sqrt(sigma2)
    return integral(lambda x: entr(normal(x, mu, sigma2)), mu - reach, mu + reach)


for sigma2 in (2.7, 0.013):
    label = rf"$\mathrm{{H}}[x],\ \sigma^2={sigma2}$"
    agree(label, claimed_entropy(sigma2), entropy_from_definition(sigma2), "quadrature")

crossing = brentq(entropy_from_definition, 0.013, 2.7)
agree("variance at which the entropy is zero", claimed_zero_crossing(), crossing, "root finding")
