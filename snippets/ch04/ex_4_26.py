"""Exercise 4.26: the probit function averaged over a Gaussian."""

import numpy as np
from scipy.special import ndtr

from labkit import agree, agree_sampled, derivative, disagree, integral
from prml.gaussian import normal

lam, sigma, means = 0.7, 1.9, [-2.6, 0.4, 1.3]


def left_side(mu: float, lam: float = lam) -> float:
    return integral(lambda a: ndtr(lam * a) * normal(a, mu, sigma**2), -20, 20)


def claimed_square(z: float, mu: float) -> float:
    c = 1 + lam**2 * sigma**2
    return c * (z + lam**2 * sigma * mu / c) ** 2 + lam**2 * mu**2 / c


def claimed_slope(mu: float) -> float:
    s2 = lam**-2 + sigma**2
    return float(np.exp(-(mu**2) / (2 * s2)) / np.sqrt(2 * np.pi * s2))


def claimed_right_side(mu: float, lam: float = lam) -> float:
    return float(ndtr(mu / np.sqrt(lam**-2 + sigma**2)))  # (4.152)


z, mu = -0.8, 1.3
exponent = lam**2 * (mu + sigma * z) ** 2 + z**2
agree("the completed square", claimed_square(z, mu), exponent, "direct evaluation")

slope = derivative(left_side, mu)
agree(r"$F'(\mu)$", claimed_slope(mu), slope, "finite differences")
agree("$F(0)$", claimed_right_side(0), left_side(0), "quadrature")
agree("(4.152)", list(map(claimed_right_side, means)), list(map(left_side, means)), "quadrature")

rng = np.random.default_rng(426)
a, theta = rng.normal(mu, sigma, 100_000), rng.normal(size=100_000)
agree_sampled(r"$p(\theta\le\lambda a)$", claimed_right_side(mu), theta <= lam * a)
disagree(
    r"(4.152) with $\lambda<0$", claimed_right_side(mu, -lam), left_side(mu, -lam), "quadrature"
)
