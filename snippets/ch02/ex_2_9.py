"""Exercise 2.9: the Dirichlet's constant, and the step of the induction."""

from math import gamma, prod

import numpy as np

from labkit import agree, integral

alpha = [2.3, 3.1, 1.8, 2.6]


def claimed_constant(alpha: list[float]) -> float:
    return gamma(sum(alpha)) / prod(gamma(a) for a in alpha)


def claimed_inner_integral(r: float, a: float, b: float) -> float:
    return float(r ** (a + b - 1)) * gamma(a) * gamma(b) / gamma(a + b)


def volume(alpha: list[float]) -> float:
    """(2.272) without C_M, integrated by nested Gauss-Legendre rules."""
    nodes, weights = np.polynomial.legendre.leggauss(80)
    left, mass = np.ones(1), np.ones(1)
    for a in alpha[:-1]:  # each mu_k runs from 0 to what the earlier ones have left
        mu = np.outer(left, (nodes + 1) / 2)
        mass = (np.outer(mass * left, weights / 2) * mu ** (a - 1)).ravel()
        left = (left[:, None] - mu).ravel()
    return float(mass @ left ** (alpha[-1] - 1))


r, a, b = 0.43, 0.7, 2.6
inner = integral(lambda mu: mu ** (a - 1) * (r - mu) ** (b - 1), 0, r)
agree("the inner integral", claimed_inner_integral(r, a, b), inner, "quadrature")
for M in (2, 3, 4):
    agree(f"$C_{M}$", claimed_constant(alpha[:M]), 1 / volume(alpha[:M]), "quadrature", rtol=1e-5)
