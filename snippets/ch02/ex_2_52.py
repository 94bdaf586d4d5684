"""Exercise 2.52: a very concentrated von Mises distribution."""

import numpy as np
from scipy import stats

from labkit import agree, at_most, integral
from prml.arrays import Array

theta_0, m = 2.2, 3e5
theta = theta_0 + np.array([-0.004, -0.001, 0.0005, 0.003])


def claimed_density(theta: Array) -> Array:
    return np.asarray(np.sqrt(m / (2 * np.pi)) * np.exp(-m * (theta - theta_0) ** 2 / 2))


def claimed_scaled_bessel() -> float:
    """I_0(m) / e^m, since I_0(m) itself would overflow."""
    return float(1 / np.sqrt(2 * np.pi * m))


exact = stats.vonmises.pdf(theta, m, loc=theta_0)  # (2.179)
agree(r"$p(\theta|\theta_0,m)$", claimed_density(theta), exact, "SciPy", rtol=1e-4)

# (2.180). Beyond 0.05 from the peak, the integrand is below 1e-160.
bessel = integral(lambda angle: np.exp(m * (np.cos(angle) - 1)), -0.05, 0.05) / (2 * np.pi)
agree(r"$e^{-m}I_0(m)$", claimed_scaled_bessel(), bessel, "quadrature", rtol=1e-5)

alpha = np.linspace(0.05, np.pi, 100)
floor = 2 * alpha**2 / np.pi**2
at_most(r"$2\alpha^2/\pi^2\le1-\cos\alpha$", floor, 1 - np.cos(alpha), "grid search")
