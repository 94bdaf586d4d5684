"""Exercise 10.22: mixing the relabelled copies of q adds ln K! to the bound."""

from itertools import permutations, product
from math import factorial

import numpy as np
from scipy import stats
from scipy.special import entr

from labkit import agree, at_most, disagree
from prml.arrays import Array

# Three components with unknown means, equal weights and variance 1.3. The hidden variables are
# the three means, on a grid, and the labels of two points: every array is (9, G, G, G).
K, x = 3, np.array([-2.4, 1.1])
grid, step = np.linspace(-6.4, 6.4, 37, retstep=True)
mu = np.meshgrid(grid, grid, grid, indexing="ij", sparse=True)
labellings = list(product(range(K), repeat=len(x)))
log_prior = sum(stats.norm.logpdf(mu_k, 0.3, 2.2) for mu_k in mu) - len(x) * np.log(K)
log_joint = np.array(
    [
        log_prior + sum(stats.norm.logpdf(x[n], mu[k], np.sqrt(1.3)) for n, k in enumerate(z))
        for z in labellings
    ]
)
r, widths = np.array([[0.7, 0.2, 0.1], [0.15, 0.3, 0.55]]), np.array([0.36, 0.4, 0.38])


def copies(centres: list[float]) -> Array:
    """A factorised q, and the others made by handing its components to other labels."""
    result = []
    for order in permutations(range(K)):
        q_mu = np.ones((1, 1, 1))
        for k, source in enumerate(order):
            q_mu = q_mu * stats.norm.pdf(mu[k], centres[source], widths[source])
        q_z = [np.prod([r[n, order[k]] for n, k in enumerate(z)]) for z in labellings]
        result.append(np.multiply.outer(q_z, q_mu))
    return np.array(result)


def bound(q: Array) -> float:
    return float((q * log_joint + entr(q)).sum() * step**K)  # (10.3)


def claimed_gain() -> float:
    return float(np.log(factorial(K)))


def claimed_gain_with_overlap(q: Array) -> float:
    J, q_bar = len(q), q.mean(axis=0)
    # Where every copy underflows, the integrand is zero whatever the weights are.
    w = np.divide(q, J * q_bar, out=np.zeros_like(q), where=q_bar > 1e-300)
    return float(np.log(J) - (q_bar * entr(w).sum(axis=0)).sum() * step**K)


apart, close = copies([-3.6, 0.2, 3.7]), copies([-0.5, 0.1, 0.6])
bounds = [bound(q) for q in apart]
agree(r"$\cL(q_j)=\cL(q)$", np.full(6, bounds[0]), bounds, "quadrature")
agree("gain, copies apart", claimed_gain(), bound(apart.mean(axis=0)) - bounds[0], "quadrature")
gain = bound(close.mean(axis=0)) - bound(close[0])
agree("gain, copies overlapping", claimed_gain_with_overlap(close), gain, "quadrature")
at_most(r"the gain is at most $\ln K!$", gain, claimed_gain(), "quadrature")
disagree(r"a slip: $\ln K!$ in spite of overlap", claimed_gain(), gain, "quadrature")
