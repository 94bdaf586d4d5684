"""Exercise 2.46: a Gaussian averaged over a gamma-distributed precision."""

from math import gamma, pi, sqrt

import numpy as np
from scipy import stats

from labkit import agree, disagree, integral
from prml.arrays import Array

mu, a, b = 0.6, 1.85, 0.7
points = np.array([-4.3, 0.2, 1.5, 11.0])


def average(x: float) -> float:  # (2.158)
    def integrand(tau: float) -> float:
        return float(stats.norm.pdf(x, mu, tau**-0.5) * stats.gamma.pdf(tau, a, scale=1 / b))

    return integral(integrand, 0)


def claimed_integral(x: Array) -> Array:
    c = b + (x - mu) ** 2 / 2
    return np.asarray(b**a * gamma(a + 1 / 2) / (gamma(a) * sqrt(2 * pi)) * c ** (-a - 1 / 2))


def claimed_student(x: Array, lam: float, nu: float) -> Array:
    constant = gamma(nu / 2 + 1 / 2) / gamma(nu / 2) * sqrt(lam / (pi * nu))
    return np.asarray(constant * (1 + lam * (x - mu) ** 2 / nu) ** (-nu / 2 - 1 / 2))


reference = [average(x) for x in points]
student = claimed_student(points, lam=a / b, nu=2 * a)
agree(r"$p(x|\mu,a,b)$", claimed_integral(points), reference, "quadrature")
agree(r"$\mathrm{St}(x|\mu,\lambda,\nu)$", student, reference, "quadrature")
disagree(r"a slip: $\lambda=b/a$", claimed_student(points, b / a, 2 * a), reference, "quadrature")
