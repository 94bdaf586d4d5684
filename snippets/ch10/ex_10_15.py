"""Exercise 10.15: the mean of the mixing coefficients, by integrating over the simplex."""

import numpy as np
from scipy.integrate import dblquad

from labkit import agree, disagree
from prml.arrays import Array

N, K, alpha_0 = 7, 3, 1.6
r = np.random.default_rng(1015).dirichlet([0.8, 2.0, 4.5], N)
N_k = r.sum(axis=0)


def claimed_mean() -> Array:
    return np.asarray((alpha_0 + N_k) / (K * alpha_0 + N))


def moment(powers: Array) -> float:
    """The integral of a monomial in pi against the unnormalised factor (10.56)."""
    a, b, c = (powers + alpha_0 - 1 + N_k).tolist()

    def integrand(v: float, u: float) -> float:
        return float(u**a * v**b * max(1 - u - v, 0) ** c)

    return float(dblquad(integrand, 0, 1, 0, lambda u: 1 - u, epsabs=0, epsrel=1e-8)[0])


mean = np.array([moment(e) for e in np.eye(K)]) / moment(np.zeros(K))
agree(r"$\E[\pi_k]$", claimed_mean(), mean, "quadrature")
printed = (alpha_0 + N_k + N_k) / (K * alpha_0 + N)
disagree(r"misprint: $\alpha_k+N_k$ on top", printed, mean, "quadrature")
