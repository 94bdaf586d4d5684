"""Exercise 6.27: the Laplace log likelihood and each part of its derivative."""

import numpy as np
from numpy.linalg import det, inv
from scipy.optimize import root
from scipy.special import expit
from scipy.stats import multivariate_normal

from labkit import agree, derivative, disagree, hessian, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(27)
t, N, theta, eye = np.array([1, 0, 1, 1]), 4, 1.3, np.eye(4)
X = np.array([-1.1, -0.8, 0.5, 0.9])
rest = 0.2 * random_covariance(N, rng)


def covariance(theta: float) -> Array:
    return np.asarray(9.2 * np.exp(-theta / 2 * (X[:, None] - X) ** 2) + theta * rest)


def Psi(a: Array, theta: float) -> float:
    prior = multivariate_normal.logpdf(a, cov=covariance(theta))
    return float(prior + t @ a - np.logaddexp(0, a).sum())  # (6.80)


def mode(theta: float) -> Array:
    C = covariance(theta)

    def mismatch(a: Array) -> Array:
        return np.asarray(a - C @ (t - expit(a)))  # (6.84)

    return np.asarray(root(mismatch, np.zeros(N), tol=1e-13).x)


def claimed_value(a: Array, theta: float) -> float:
    H = np.diag(expit(a) * (1 - expit(a))) + inv(covariance(theta))
    return float(Psi(a, theta) - np.log(det(H)) / 2 + N / 2 * np.log(2 * np.pi))


a, C, dC = mode(theta), covariance(theta), derivative(covariance, theta)
sigma = expit(a)
W = np.diag(sigma * (1 - sigma))


def claimed_direct(product: Array) -> float:
    return float(a @ inv(C) @ dC @ inv(C) @ a / 2 - np.trace(inv(eye + product) @ W @ dC) / 2)


def claimed_movement(product: Array) -> Array:
    return np.asarray(inv(eye + product) @ dC @ (t - sigma))


def claimed_indirect() -> float:
    slopes = np.diag(inv(eye + C @ W) @ C) * sigma * (1 - sigma) * (1 - 2 * sigma)
    return float(-slopes @ claimed_movement(C @ W) / 2)


route = "finite differences"
A = -hessian(lambda a: Psi(a, theta), a, step=0.01)
laplace = np.log(np.exp(Psi(a, theta)) * (2 * np.pi) ** (N / 2) / np.sqrt(det(A)))  # (4.135)
direct = derivative(lambda s: claimed_value(a, s), theta)
indirect = derivative(lambda s: claimed_value(mode(s), theta), theta)
total = derivative(lambda s: claimed_value(mode(s), s), theta)
movement = derivative(mode, theta)

agree("(6.90)", claimed_value(a, theta), laplace, route)
agree("(6.91)", claimed_direct(W @ C), direct, route)
agree("(6.92)", claimed_indirect(), indirect, route)
agree("(6.94)", claimed_movement(C @ W), movement, route)
agree("(6.91) + (6.92)", claimed_direct(W @ C) + claimed_indirect(), total, route)
disagree("(6.91) as printed", claimed_direct(C @ W), direct, route)
disagree("(6.94) as printed", claimed_movement(W @ C), movement, route)
