"""Exercise 6.6: polynomials and the exponential of a kernel, as sums of squares."""

from math import factorial

import numpy as np

from labkit import agree, exceeds
from prml.arrays import Array

rng = np.random.default_rng(66)
Phi, v = rng.normal(0.1, 0.5, (5, 2)), rng.normal(size=5)
K1 = Phi @ Phi.T
a = [0.4, 1.7, 0.0, 2.3]


def claimed_S(m: int) -> float:
    """The sum, over all m-tuples of indices, of (sum_n v_n psi(x_n))^2."""
    Psi: Array = np.ones((len(Phi), 1))
    for _ in range(m):
        Psi = (Psi[:, :, None] * Phi[:, None, :]).reshape(len(Phi), -1)
    return float(np.sum((v @ Psi) ** 2))


def claimed_polynomial_form() -> float:
    return sum(a_m * claimed_S(m) for m, a_m in enumerate(a))


def claimed_exponential_form() -> float:
    return sum(claimed_S(m) / factorial(m) for m in range(15))


Q = np.polynomial.polynomial.polyval(K1, a)
agree("$q(k_1)$", claimed_polynomial_form(), v @ Q @ v, "direct evaluation")
agree(r"$\exp(k_1)$", claimed_exponential_form(), v @ np.exp(K1) @ v, "direct evaluation")

x = np.array([0.0, 1.0])
smallest = np.linalg.eigvalsh((np.outer(x, x) - 1) ** 2)[0]
exceeds("$(xx'-1)^2$ has a negative eigenvalue", 0.0, smallest, "eigenvalues")
