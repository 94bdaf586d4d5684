"""Exercise 4.22: the Laplace approximation to the log evidence."""

from collections.abc import Callable

import numpy as np
from scipy.optimize import minimize
from scipy.special import betaln
from scipy.stats import multivariate_normal, norm

from labkit import agree, disagree, hessian, random_covariance, table
from prml.arrays import Array

LogDensity = Callable[[Array], float]


def claimed_log_evidence(log_likelihood: LogDensity, log_prior: LogDensity, start: Array) -> float:
    def energy(theta: Array) -> float:
        return -(log_likelihood(theta) + log_prior(theta))

    mode = minimize(energy, start, method="Nelder-Mead", tol=1e-8).x
    M, A = len(mode), hessian(energy, mode)  # (4.138)
    occam = log_prior(mode) + M / 2 * np.log(2 * np.pi) - np.log(np.linalg.det(A)) / 2
    return float(log_likelihood(mode) + occam)  # (4.137)


# Linear regression with a Gaussian prior, where the approximation should be exact.
rng = np.random.default_rng(422)
N, M, noise = 7, 3, 0.6
Phi, t = rng.normal(0.3, 1.1, (N, M)), rng.normal(0.4, 1.2, N)
m, V0 = rng.normal(size=M), random_covariance(M, rng)
prior = multivariate_normal(m, V0)
laplace = claimed_log_evidence(
    lambda w: float(np.sum(norm.logpdf(t, Phi @ w, noise))), lambda w: float(prior.logpdf(w)), m
)
exact = multivariate_normal.logpdf(t, Phi @ m, noise**2 * np.eye(N) + Phi @ V0 @ Phi.T)  # (2.115)
agree(r"$\ln p(\mathcal{D})$, regression", laplace, exact, "the Gaussian marginal")


def coin(N: int) -> tuple[int, float, float, float]:
    """N tosses, 30% of them heads, under a uniform prior: the exact value and Laplace's."""
    heads, tails = 0.3 * N, 0.7 * N
    laplace = claimed_log_evidence(
        lambda mu: float(heads * np.log(mu[0]) + tails * np.log(1 - mu[0])),
        lambda mu: 0.0,
        np.array([0.35]),
    )
    exact = float(betaln(heads + 1, tails + 1))
    return N, exact, laplace, laplace - exact


rows = [coin(N) for N in (10, 100, 1000)]
agree("the coin, $N=1000$", rows[2][2], rows[2][1], "the beta integral", rtol=2e-6)
disagree("the coin, $N=10$", rows[0][2], rows[0][1], "the beta integral")
table(["$N$", "exact", "Laplace", "difference"], rows, style=".4f")
