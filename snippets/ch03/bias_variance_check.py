"""Section 3.2: the exact bias and variance against simulated data sets."""

import numpy as np
from scipy.optimize import minimize_scalar

from labkit import agree, agree_sampled, integral
from prml.basis import gaussian
from prml.bias_variance import ridge_bias_and_variance
from prml.gaussian import normal

rng = np.random.default_rng(32)
N, M, beta, lam, L = 11, 5, 6.3, 0.7, 40_000
x = rng.uniform(0, 1, N)
Phi, h = gaussian(x, np.linspace(0, 1, M - 1), 0.2), np.sin(2 * np.pi * x)


def claimed_best_factor(h: float, v: float) -> float:
    return h**2 / (h**2 + v)


def claimed_unpenalised_variance() -> float:
    return M / (N * beta)


def claimed_expected_loss() -> float:
    bias2, variance = ridge_bias_and_variance(Phi, h, beta, lam)
    return bias2 + variance + 1 / beta  # (3.41)


def risk(c: float) -> float:
    return integral(lambda t_bar: (c * t_bar - 1.3) ** 2 * normal(t_bar, 1.3, 0.8))


agree(r"$c^\star$", claimed_best_factor(1.3, 0.8), minimize_scalar(risk).x, "quadrature")

training, fresh = h + rng.normal(0, beta**-0.5, (2, L, N))
Y = (Phi @ np.linalg.solve(lam * np.eye(M) + Phi.T @ Phi, Phi.T @ training.T)).T  # (3.28)
Y_ML = (Phi @ np.linalg.lstsq(Phi, training.T)[0]).T
bias2, variance = ridge_bias_and_variance(Phi, h, beta, lam)

# Two independent fits share only their bias, so the product of their errors estimates its square.
agree_sampled("squared bias", bias2, ((Y[::2] - h) * (Y[1::2] - h)).mean(axis=1))
agree_sampled("variance", variance, ((Y - Y.mean(axis=0)) ** 2).mean(axis=1))
agree_sampled("expected loss", claimed_expected_loss(), ((Y - fresh) ** 2).mean(axis=1))
agree_sampled(
    r"$M/(N\beta)$", claimed_unpenalised_variance(), ((Y_ML - Y_ML.mean(axis=0)) ** 2).mean(axis=1)
)
