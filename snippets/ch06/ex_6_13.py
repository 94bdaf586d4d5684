"""Exercise 6.13: the Fisher kernel of a binomial mixture, in two parameterisations."""

from collections.abc import Callable

import numpy as np
from scipy.stats import binom

from labkit import agree, disagree, gradient
from prml.arrays import Array

outcomes = np.arange(7)


def log_p(theta: Array) -> Array:
    first, second = binom.pmf(outcomes, 6, theta[0]), binom.pmf(outcomes, 6, theta[1])
    return np.asarray(np.log(0.3 * first + 0.7 * second))


def to_psi(theta: Array) -> Array:
    return np.array([np.log(theta[0]), theta[1] / theta[0]])


def to_theta(psi: Array) -> Array:
    return np.array([np.exp(psi[0]), psi[1] * np.exp(psi[0])])


def fisher(log_p: Callable[[Array], Array], at: Array) -> tuple[Array, Array, Array]:
    """The scores, one row for each outcome; the information; and the Gram matrix."""
    G = gradient(log_p, at, step=2e-4)  # (6.32)
    F = G.T @ (np.exp(log_p(at))[:, None] * G)  # (6.34)
    return G, F, G @ np.linalg.solve(F, G.T)  # (6.33)


theta = np.array([0.27, 0.64])
G, F, K = fisher(log_p, theta)
J = gradient(to_psi, theta, step=2e-4)


def claimed_in_old_parameters(G_new: Array, F_new: Array) -> tuple[Array, Array]:
    return (J.T @ G_new.T).T, J.T @ F_new @ J


G_new, F_new, K_new = fisher(lambda psi: log_p(to_theta(psi)), to_psi(theta))
scores, information = claimed_in_old_parameters(G_new, F_new)
agree(r"$\mathbf{g}$", scores, G, "finite differences")
agree(r"$\mathbf{F}$", information, F, "enumeration")
agree(r"$\widetilde k=k$", K_new, K, "direct evaluation")
disagree(r"without $\mathbf{F}^{-1}$", G_new @ G_new.T, G @ G.T, "direct evaluation")
