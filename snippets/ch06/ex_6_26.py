"""Exercise 6.26: moments of the new activation, against sampling the integral (6.77)."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import bernoulli, multivariate_normal

from labkit import agree_sampled, hessian
from prml.arrays import Array
from prml.gaussian_process import standard_kernel

rng = np.random.default_rng(26)
t, N, S = np.array([1, 0, 1, 1]), 4, 400_000
X = np.array([[-1.1], [-0.4], [0.5], [1.2], [0.8]])
full = standard_kernel([4.2, 1.7, 0.3, 0.2])(X, X) + 0.1 * np.eye(N + 1)
C, k, c = full[:N, :N], full[:N, N], full[N, N]
prior = multivariate_normal(cov=C)


def error(a: Array) -> float:
    return float(-prior.logpdf(a) - np.sum(bernoulli.logpmf(t, expit(a))))


def claimed_moments(mode: Array) -> tuple[float, float]:
    sigma = expit(mode)
    W_inverse = np.diag(1 / (sigma * (1 - sigma)))
    return k @ (t - sigma), c - k @ np.linalg.solve(W_inverse + C, k)


mode = minimize(error, np.zeros(N), jac="3-point", tol=1e-8).x
a = rng.multivariate_normal(mode, np.linalg.inv(hessian(error, mode)), S)  # (6.86)
weights = np.linalg.solve(C, k)
a_new = rng.normal(a @ weights, np.sqrt(c - k @ weights))  # (6.78)

mean, variance = claimed_moments(mode)
agree_sampled("mean", mean, a_new)
agree_sampled("variance", variance, (a_new - a_new.mean()) ** 2)
