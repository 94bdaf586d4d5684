"""How often a new target falls inside each method's 95% interval."""

import numpy as np

from labkit import table
from prml.arrays import Array
from prml.basis import polynomial
from prml.bayes_regression import isotropic_prior, posterior, predictive
from prml.regression import least_squares

alpha, beta = 0.005, 1 / 0.3**2
rng = np.random.default_rng(26)


def draw_data(N: int) -> tuple[Array, Array]:
    x = rng.uniform(0, 1, N)
    return polynomial(x, 9), np.sin(2 * np.pi * x) + rng.normal(0, 0.3, N)


def coverage(N: int) -> list[float]:
    (Phi, t), (Phi_new, t_new) = draw_data(N), draw_data(200)
    w_ml = least_squares(Phi, t)
    weights = posterior(isotropic_prior(10, alpha), Phi, t, beta)
    predictions: list[tuple[Array, Array | float]] = [
        (Phi_new @ w_ml, float(np.mean((Phi @ w_ml - t) ** 2))),  # (1.64)
        (Phi_new @ weights.m, 1 / beta),
        predictive(weights, Phi_new, beta),  # (1.69)
    ]
    return [float(np.mean(np.abs(t_new - m) < 1.96 * np.sqrt(s2))) for m, s2 in predictions]


rows = [[N, *np.mean([coverage(N) for _ in range(400)], axis=0)] for N in [4, 15, 100]]
table(["$N$", "ML", "MAP", "Bayesian"], rows, style=".0%")
