"""Exercise 2.41: the normaliser of the gamma distribution."""

import numpy as np
from scipy.special import gamma

from labkit import agree, integral

cases = [(0.6, 2.3), (3.7, 0.45), (8.2, 5.1)]


def claimed_integral(a: float, b: float) -> float:
    return float(gamma(a) / b**a)


def claimed_density(lam: float, a: float, b: float) -> float:
    return float(b**a * lam ** (a - 1) * np.exp(-b * lam) / gamma(a))  # (2.146)


def areas(a: float, b: float) -> tuple[float, float]:
    bare = integral(lambda lam: lam ** (a - 1) * np.exp(-b * lam), 0)
    return bare, integral(lambda lam: claimed_density(lam, a, b), 0)


bare, total = np.array([areas(a, b) for a, b in cases]).T
agree(r"$\Gamma(a)/b^a$", [claimed_integral(a, b) for a, b in cases], bare, "quadrature")
agree("total probability", np.ones(len(cases)), total, "quadrature")
