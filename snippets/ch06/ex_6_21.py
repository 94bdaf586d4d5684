"""Exercise 6.21: the weight-space forms equal the Gaussian process prediction."""

import numpy as np

from labkit import agree
from prml.arrays import Array
from prml.gaussian_process import predict
from prml.kernels import linear, scaled

rng = np.random.default_rng(21)
alpha, beta = 0.6, 3.7


def claimed_moments(Phi: Array, t: Array, phi: Array) -> list[Array]:
    S_N = np.linalg.inv(alpha * np.eye(len(phi)) + beta * Phi.T @ Phi)
    m_N = beta * S_N @ Phi.T @ t
    return [m_N @ phi, 1 / beta + phi @ S_N @ phi]


for N, M in (7, 3), (2, 5):
    Phi, t, phi = rng.normal(size=(N, M)), rng.normal(size=N), rng.normal(size=M)
    process = predict(scaled(1 / alpha, linear()), Phi, t, beta, [phi])  # (6.66), (6.67)
    what = rf"$m,\ \sigma^2\ (N={N},\ M={M})$"
    agree(what, claimed_moments(Phi, t, phi), np.ravel(process), "Gaussian process")
