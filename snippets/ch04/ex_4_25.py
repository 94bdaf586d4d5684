"""Exercise 4.25: the scale at which the probit function has the sigmoid's slope."""

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit, ndtr

from labkit import agree, derivative


def probit_slope(lam: float) -> float:
    return float(derivative(lambda a: ndtr(lam * a), 0.0))  # ndtr is (4.114)


def claimed_slopes(lam: float) -> tuple[float, float]:
    return 1 / 4, float(lam / np.sqrt(2 * np.pi))


def claimed_lambda_squared() -> float:
    return np.pi / 8


sigmoid_slope = float(derivative(expit, 0.0))
slopes = sigmoid_slope, probit_slope(1.7)
agree(r"both slopes, $\lambda=1.7$", claimed_slopes(1.7), slopes, "finite differences")

root = brentq(lambda lam: probit_slope(lam) - sigmoid_slope, -5, 5)
agree(r"$\lambda^2$", claimed_lambda_squared(), root**2, "root finding")
