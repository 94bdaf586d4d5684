"""Exercise 2.58: the second derivatives of -ln g, for a family with no name."""

import numpy as np

from labkit import agree, at_most, disagree, hessian
from prml.arrays import Array

# Gauss-Legendre quadrature on (0, 2).
nodes, weights = np.polynomial.legendre.leggauss(60)
x = nodes + 1
h, U = 1 + x**2, np.column_stack([x, np.sin(3 * x), np.exp(-2 * x)])
eta = np.array([-0.9, 0.6, 1.4])


def g(eta: Array) -> float:
    return 1 / float(weights @ (h * np.exp(U @ eta)))  # (2.195)


mass = weights * h * g(eta) * np.exp(U @ eta)  # (2.194) at each node, times the node's weight
E_u, E_uu = mass @ U, U.T @ (mass[:, None] * U)


def claimed_curvature() -> Array:
    return np.asarray(E_uu - np.outer(E_u, E_u))


curvature = hessian(lambda eta: -np.log(g(eta)), eta, step=0.01)
agree(r"$\mathrm{cov}[\mathbf{u}]$", claimed_curvature(), curvature, "finite differences")
at_most("convexity", 0, np.linalg.eigvalsh(curvature), "eigenvalues")
disagree("a slip: the second moment alone", E_uu, curvature, "finite differences")
