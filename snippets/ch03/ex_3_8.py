"""Exercise 3.8: updating the posterior with one more point gives the posterior of all of them."""

import numpy as np
from scipy.optimize import minimize
from scipy.stats import multivariate_normal, norm

from labkit import agree, disagree, hessian, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(38)
N, M, beta = 5, 3, 1.7
Phi, t = rng.normal(0.3, 0.9, (N + 1, M)), rng.normal(0.4, 1.3, N + 1)
m0, S0 = rng.normal(size=M), random_covariance(M, rng)


def claimed_update(m: Array, S: Array, phi: Array, target: float) -> tuple[Array, Array]:
    precision = np.linalg.inv(S)
    S_new = np.linalg.inv(precision + beta * np.outer(phi, phi))
    return S_new @ (precision @ m + beta * phi * target), S_new


def batch(count: int) -> tuple[Array, Array]:
    """The peak and inverse curvature of the log posterior of the first `count` points."""

    def energy(w: Array) -> float:
        log_likelihood = np.sum(norm.logpdf(t[:count], Phi[:count] @ w, beta**-0.5))
        return float(-log_likelihood - multivariate_normal.logpdf(w, m0, S0))

    peak = minimize(energy, m0, jac="3-point", tol=1e-9).x
    return peak, np.asarray(np.linalg.inv(hessian(energy, peak, step=0.1)), dtype=float)


m, S = claimed_update(*batch(N), Phi[N], t[N])
m_all, S_all = batch(N + 1)
agree(r"$\mathbf{m}_{N+1}$", m, m_all, "numerical optimisation")
agree(r"$\mathbf{S}_{N+1}$", S, S_all, "finite differences")

again = claimed_update(m, S, Phi[N], t[N])[1]
disagree("a slip: the same point used twice", again, S_all, "finite differences")

m, S = m0, S0
for n in rng.permutation(N + 1):
    m, S = claimed_update(m, S, Phi[n], t[n])
agree("the mean after all points, shuffled", m, m_all, "numerical optimisation")
