"""Exercise 2.6: the mean, variance and mode of the beta distribution."""

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.stats import beta

from labkit import agree, disagree, integral

a, b = 2.6, 5.3


def claimed_mean(a: float, b: float) -> float:
    return a / (a + b)


def claimed_variance(a: float, b: float) -> float:
    return a * b / ((a + b) ** 2 * (a + b + 1))


def claimed_mode(a: float, b: float) -> float:
    return (a - 1) / (a + b - 2)


def shape(mu: float) -> float:
    return float(mu ** (a - 1) * (1 - mu) ** (b - 1))


area = integral(shape, 0, 1)
mean = integral(lambda mu: mu * shape(mu), 0, 1) / area
variance = integral(lambda mu: (mu - mean) ** 2 * shape(mu), 0, 1) / area
peak = minimize_scalar(lambda mu: -shape(mu), bounds=(0, 1), options={"xatol": 1e-10}).x
agree("mean", claimed_mean(a, b), mean, "quadrature")
agree("variance", claimed_variance(a, b), variance, "quadrature")
agree("mode", claimed_mode(a, b), peak, "numerical optimisation")

grid = np.linspace(0.0001, 0.9999, 9999)
density = beta.pdf(grid, 0.4, 0.6)
stationary = claimed_mode(0.4, 0.6)
disagree("the formula as a maximum", stationary, grid[density.argmax()], "grid search")
agree("the formula as a minimum", stationary, grid[density.argmin()], "grid search", rtol=1e-3)
