"""Exercise 6.25: the Newton step for the mode of the classifier's posterior."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import bernoulli, multivariate_normal

from labkit import agree, disagree, gradient, hessian, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(25)
t = np.array([1, 0, 0, 1, 1])
C, eye = 2.3 * random_covariance(5, rng), np.eye(5)
prior = multivariate_normal(cov=C)


def Psi(a: Array) -> float:
    return float(prior.logpdf(a) + np.sum(bernoulli.logpmf(t, expit(a))))


def error(a: Array) -> float:
    return -Psi(a)


def claimed_update(a: Array) -> Array:
    sigma = expit(a)
    W = np.diag(sigma * (1 - sigma))
    return np.asarray(C @ np.linalg.solve(eye + W @ C, t - sigma + W @ a))


a = rng.normal(0, 1.5, 5)
newton = a - np.linalg.solve(hessian(Psi, a, step=0.01), gradient(Psi, a))  # (4.92)
agree(r"$\mathbf{a}^\mathrm{new}$", claimed_update(a), newton, "finite differences")

W = np.diag(expit(a) * expit(-a))
swapped = C @ np.linalg.solve(eye + C @ W, t - expit(a) + W @ a)
disagree("a slip: the factors swapped", swapped, newton, "finite differences")

for _ in range(10):
    a = claimed_update(a)
mode = minimize(error, np.zeros(5), jac="3-point", tol=1e-8).x
agree(r"$\mathbf{a}^\star$", a, mode, "numerical optimisation", rtol=1e-5)
