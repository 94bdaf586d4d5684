"""Exercise 10.1: the bound and the divergence add up to the log evidence."""

import numpy as np
from scipy.special import xlogy

from labkit import agree, at_most, disagree, integral
from prml.arrays import Array
from prml.gaussian import normal


def claimed_log_evidence(bound: Array | float, divergence: Array | float) -> Array:
    return np.asarray(bound + divergence)


# A table p(X, Z) with 3 values of X and 5 of Z. The second value of X is observed.
rng = np.random.default_rng(101)
joint = rng.dirichlet(np.ones(15)).reshape(3, 5)[1]
posterior, log_evidence = joint / joint.sum(), np.log(joint.sum())
q = rng.dirichlet(np.full(5, 0.7), size=200)
q[0] = [0.3, 0, 0.7, 0, 0]  # a q that rules out some states
bound = (xlogy(q, joint) - xlogy(q, q)).sum(axis=1)  # (10.3)
divergence = -(xlogy(q, posterior) - xlogy(q, q)).sum(axis=1)  # (10.4)
total = claimed_log_evidence(bound, divergence)
agree("200 discrete distributions", total, np.full(200, log_evidence), "enumeration")
at_most(r"$\cL\le\ln p(\mX)$", bound, log_evidence, "enumeration")


def p(z: float) -> float:
    """A Gaussian prior, times the likelihood of x = 1.7 with mean z^2 and Cauchy noise."""
    return float(normal(z, 0.4, 1.6) / (np.pi * (1 + (1.7 - z**2) ** 2)))


def q_z(z: float) -> float:
    return float(normal(z, 0.9, 0.3))


evidence = integral(p, -15, 15)
L = integral(lambda z: q_z(z) * np.log(p(z) / q_z(z)), -5, 7)
KL = -integral(lambda z: q_z(z) * np.log(p(z) / evidence / q_z(z)), -5, 7)
agree("a continuous model", claimed_log_evidence(L, KL), np.log(evidence), "quadrature")

reversed_KL = posterior @ np.log(posterior / q[1])
disagree(r"a slip: $\KL(p\|q)$", bound[1] + reversed_KL, log_evidence, "enumeration")
