"""Exercise 2.42: the mean, variance and mode of the gamma distribution."""

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import gamma

from labkit import agree, at_most, integral

cases = [(3.4, 1.7), (1.3, 0.45), (0.6, 2.3)]


def claimed_mean(a: float, b: float) -> float:
    return a / b


def claimed_variance(a: float, b: float) -> float:
    return a / b**2


def claimed_mode(a: float, b: float) -> float:
    return (a - 1) / b  # for a > 1


def density(lam: float, a: float, b: float) -> float:
    return float(b**a * lam ** (a - 1) * np.exp(-b * lam) / gamma(a))  # (2.146)


def moments(a: float, b: float) -> tuple[float, float]:
    mean = integral(lambda lam: lam * density(lam, a, b), 0)
    return mean, integral(lambda lam: (lam - mean) ** 2 * density(lam, a, b), 0)


def peak(a: float, b: float) -> float:
    found = minimize_scalar(lambda lam: -density(lam, a, b), bounds=(0, 9), options={"xatol": 1e-9})
    return float(found.x)


means, variances = np.array([moments(a, b) for a, b in cases]).T
agree("mean", [claimed_mean(a, b) for a, b in cases], means, "quadrature")
agree("variance", [claimed_variance(a, b) for a, b in cases], variances, "quadrature")

modes, peaks = np.array([(claimed_mode(a, b), peak(a, b)) for a, b in cases[:2]]).T
agree("mode", modes, peaks, "numerical optimisation")

heights = [density(lam, *cases[2]) for lam in np.geomspace(1e-6, 4, 50)]
at_most("$a=0.6$: the density only falls", heights[1:], heights[:-1], "direct evaluation")
