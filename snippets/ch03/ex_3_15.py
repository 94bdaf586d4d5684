"""Exercise 3.15: the regularised error at the maximum of the evidence."""

import numpy as np
from scipy.optimize import minimize, minimize_scalar
from scipy.stats import multivariate_normal

from labkit import agree, disagree
from prml.arrays import Array
from prml.regression import least_squares

rng = np.random.default_rng(315)
N, M = 11, 4
Phi = rng.normal(0.2, 1.0, (N, M)) * [1.3, 0.8, 0.3, 0.1]
t = Phi @ rng.normal(0, 1.6, M) + rng.normal(0, 0.6, N)


def cost(alpha: float, beta: float) -> float:
    """Minus the log evidence, as the density of t."""
    return -float(multivariate_normal(cov=np.eye(N) / beta + Phi @ Phi.T / alpha).logpdf(t))


def cost_in_logs(u: Array) -> float:
    return cost(*np.exp(u))


def twice_error_terms(alpha: float, beta: float) -> list[float]:
    m_N = least_squares(Phi, t, alpha / beta)  # (3.84)
    return [beta * np.sum((t - Phi @ m_N) ** 2), alpha * float(m_N @ m_N)]  # (3.82)


def claimed_terms(alpha: float, beta: float) -> list[float]:
    lam = np.linalg.eigvalsh(beta * Phi.T @ Phi)
    gamma = float(np.sum(lam / (alpha + lam)))
    return [N - gamma, gamma]


def claimed_twice_error() -> int:
    return N


route = "numerical optimisation"
best = minimize(cost_in_logs, np.zeros(2), jac="3-point", tol=1e-8)
alpha, beta = np.exp(best.x)
terms = twice_error_terms(alpha, beta)
agree(r"$N-\gamma,\ \gamma$", claimed_terms(alpha, beta), terms, route)
agree(r"$2E(\mathbf{m}_N)$", claimed_twice_error(), sum(terms), route)

c = np.exp(minimize_scalar(lambda u: cost(5.0 * np.exp(u), 3.1 * np.exp(u))).x)
rescaled, arbitrary = sum(twice_error_terms(5.0 * c, 3.1 * c)), sum(twice_error_terms(5.0, 3.1))
disagree(r"at $\alpha=5,\ \beta=3.1$", claimed_twice_error(), arbitrary, "direct evaluation")
agree("after the best rescaling of both", claimed_twice_error(), rescaled, route)
