"""Exercise 4.23: from the Laplace evidence to BIC, in logistic regression."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit, logsumexp
from scipy.stats import multivariate_normal

from labkit import agree, disagree, hessian, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(423)
points, M = 13, 3
signed = rng.normal(0.3, 1.1, (points, M)) * rng.choice([-1, 1], (points, 1))  # (2t - 1) phi
m, V0 = rng.normal(size=M), 30 * random_covariance(M, rng)
prior = multivariate_normal(m, V0)


def average_log_likelihood(theta: Array) -> Array:
    """ln p(D | theta) / N, when the data repeat the same 13 points equally often."""
    return np.asarray(log_expit(theta @ signed.T).mean(axis=-1))


def measure(N: int) -> tuple[float, Array, Array]:
    """ln p(D) - ln p(D | theta_MAP) by summing over a grid, with theta_MAP and H."""

    def log_joint(theta: Array) -> Array:
        return np.asarray(N * average_log_likelihood(theta) + prior.logpdf(theta))

    def energy(theta: Array) -> float:
        return -float(log_joint(theta)) / N

    mode = minimize(energy, m, jac="3-point", tol=1e-10).x
    H = -N * hessian(average_log_likelihood, mode)
    step = 0.5 * np.sqrt(np.diag(np.linalg.inv(H)))  # only sets the spacing of the grid
    grid = mode + step * (np.indices((29,) * M).reshape(M, -1).T - 14)
    log_evidence = logsumexp(log_joint(grid)) + np.log(step).sum()
    return float(log_evidence - N * average_log_likelihood(mode)), mode, H


def claimed_occam_factor(mode: Array, H: Array) -> float:
    quadratic = (mode - m) @ np.linalg.solve(V0, mode - m)
    const = -np.log(np.linalg.det(V0)) / 2
    return float(-quadratic / 2 - np.log(np.linalg.det(H)) / 2 + const)


def claimed_bic_penalty(N: int) -> float:
    return float(-M * np.log(N) / 2)  # (4.139)


small, large = 1000 * points, 100_000 * points
(occam, mode, H), (later, _, _) = measure(small), measure(large)
agree("log Occam factor, part (a)", claimed_occam_factor(mode, H), occam, "quadrature", rtol=2e-4)

change = claimed_bic_penalty(large) - claimed_bic_penalty(small)
agree("its change with $N$, part (b)", change, later - occam, "quadrature", rtol=1e-3)
disagree("its value by BIC", claimed_bic_penalty(large), later, "quadrature")

printed = np.linalg.det(-H)  # negative, so it has no logarithm
disagree(r"$|\mathbf{H}|$ with the printed sign", printed, np.linalg.det(H), "finite differences")
