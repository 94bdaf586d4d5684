"""Exercise 1.20: the distribution of the radius under an isotropic Gaussian."""

from math import exp, gamma, pi, sqrt

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.stats import chi, multivariate_normal

from labkit import agree, agree_sampled, disagree, integral

rng = np.random.default_rng(120)
D, sigma = 7, 1.3


def claimed_density(r: float, D: int) -> float:
    S_D = 2 * pi ** (D / 2) / gamma(D / 2)
    scale = S_D * r ** (D - 1) / (2 * pi * sigma**2) ** (D / 2)
    return float(scale * exp(-(r**2) / (2 * sigma**2)))  # (1.148)


def claimed_peak(D: int) -> float:
    return sigma * sqrt(D - 1)


def claimed_fall(epsilon: float) -> float:
    return exp(-(epsilon**2) / sigma**2)  # (1.149)


def claimed_density_ratio(D: int) -> float:
    return exp((D - 1) / 2)


def claimed_rounded_ratio(D: int) -> float:
    return exp(D / 2)


def peak(D: int) -> float:
    """The mode of SciPy's distribution for the length of a Gaussian vector."""
    bounds = (0.1, 3 * sigma * sqrt(D))
    found = minimize_scalar(lambda r: -chi.logpdf(r, D, scale=sigma), bounds=bounds)
    return float(found.x)


def density_ratio(r: float) -> float:
    gaussian = multivariate_normal(np.zeros(D), sigma**2 * np.eye(D))  # (1.147)
    direction = rng.normal(size=D)
    return float(
        gaussian.pdf(np.zeros(D)) / gaussian.pdf(r * direction / np.linalg.norm(direction))
    )


radii = np.linalg.norm(rng.normal(0, sigma, (300_000, D)), axis=1)
mass = integral(lambda r: claimed_density(r, D), 2.1, 3.4)
agree_sampled("$p(2.1<r<3.4)$", mass, (radii > 2.1) & (radii < 3.4))
r = [0.6, 2.9, 5.3]
agree("(1.148)", [claimed_density(x, D) for x in r], chi.pdf(r, D, scale=sigma), "SciPy")
agree(r"$\widehat r$", claimed_peak(D), peak(D), "numerical optimisation", rtol=1e-5)

large, steps = 10_000, [-1.6, 0.5, 1.9]
radius, top = chi(large, scale=sigma), peak(large)
fall = radius.pdf(top + np.array(steps)) / radius.pdf(top)
agree("(1.149), $D=10^4$", [claimed_fall(step) for step in steps], fall, "SciPy", rtol=0.015)
printed = [exp(-3 * step**2 / (2 * sigma**2)) for step in steps]
disagree(r"the misprint, $-3\epsilon^2/(2\sigma^2)$", printed, fall, "SciPy")

agree("$e^{(D-1)/2}$", claimed_density_ratio(D), density_ratio(peak(D)), "SciPy", rtol=1e-4)
agree("$e^{D/2}$", claimed_rounded_ratio(D), density_ratio(sigma * sqrt(D)), "SciPy")
disagree(r"$e^{D/2}$ at the exact $\widehat r$", exp(D / 2), density_ratio(peak(D)), "SciPy")
