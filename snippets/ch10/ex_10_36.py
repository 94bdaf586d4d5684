"""Exercise 10.36: the evidence in assumed density filtering."""

import numpy as np
from scipy.stats import multivariate_normal, norm

from labkit import agree, disagree
from prml.arrays import Array

theta, spacing = np.linspace(-25, 25, 2501, retstep=True)
prior = norm.pdf(theta, 0.4, 1.7)
x = np.array([1.9, -2.6, 0.8, 3.1])
gaussian = norm.pdf(x[:, None], theta, 1.3)
cluttered = 0.7 * gaussian + 0.3 * norm.pdf(x[:, None], 0, 3)


def adf(factors: Array) -> tuple[Array, Array]:
    """Each Z_j, and the integral of the product of the approximate factors after each step."""
    log_q = np.log(prior)
    log_product, Z, integrals = log_q, [], []
    for f in factors:
        tilted = f * np.exp(log_q) * spacing  # the cavity is q itself
        Z.append(tilted.sum())
        m = tilted @ theta / Z[-1]
        log_new = norm.logpdf(theta, m, np.sqrt(tilted @ (theta - m) ** 2 / Z[-1]))
        log_product = log_product + np.log(Z[-1]) + log_new - log_q  # (10.207)
        log_q = log_new
        integrals.append(np.exp(log_product).sum() * spacing)
    return np.array(Z), np.array(integrals)


def claimed_step(previous: Array, Z: Array) -> Array:
    return previous * Z


def claimed_evidence(Z: Array) -> float:
    return float(np.prod(Z))


Z, integrals = adf(cluttered)
agree(
    r"$\widetilde p_j=\widetilde p_{j-1}Z_j$",
    claimed_step(integrals[:-1], Z[1:]),
    integrals[1:],
    "quadrature",
)
agree(r"$\widetilde p_N=\prod_jZ_j$", claimed_evidence(Z), integrals[-1], "quadrature")

marginal = multivariate_normal.pdf(x, np.full(4, 0.4), 1.3**2 * np.eye(4) + 1.7**2)
agree("Gaussian factors: exact", claimed_evidence(adf(gaussian)[0]), marginal, "SciPy")
exact = prior @ cluttered.prod(axis=0) * spacing
disagree("clutter factors: approximate", claimed_evidence(Z), exact, "quadrature")
disagree("the points in reverse order", adf(cluttered[::-1])[1][-1], integrals[-1], "quadrature")
