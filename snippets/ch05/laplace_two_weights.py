"""The exact posterior of the network w_2 tanh(w_1 x), and the Gaussian at one of its modes."""

import numpy as np
from scipy.optimize import minimize

from labkit import BLUE, INK, RED, figure, slider
from prml.arrays import Array

rng = np.random.default_rng(1)
alpha, beta = 1.0, 11.0
x = rng.uniform(-2, 2, 320)
t = 1.2 * np.tanh(0.8 * x) + rng.normal(0, beta**-0.5, len(x))
side = np.linspace(-3, 3, 161)
grid = np.stack(np.meshgrid(side, side), axis=-1)


def error(w: Array, N: int) -> Array:
    """Minus (5.165) on the first N points: (..., 2) -> (...)."""
    y = w[..., 1:] * np.tanh(w[..., :1] * x[:N])
    return np.asarray((beta * ((y - t[:N]) ** 2).sum(axis=-1) + alpha * (w**2).sum(axis=-1)) / 2)


def draw(N: int) -> None:
    def objective(w: Array) -> float:
        return float(error(w, N))

    w = minimize(objective, np.ones(2)).x
    z = np.tanh(w[0] * x[:N])
    G = np.column_stack([w[1] * (1 - z**2) * x[:N], z])
    A = alpha * np.eye(2) + beta * G.T @ G  # (5.166), (5.84)
    quadratic = np.einsum("...i,ij,...j", grid - w, A, grid - w) / 2
    _, ax = figure(height=3.4)
    ax.contourf(side, side, error(grid, N) - error(w, N), [-1, 4.5], colors=BLUE, alpha=0.35)
    ax.contour(side, side, quadratic, [4.5], colors=RED)
    ax.plot(*w, "+", color=INK)
    ax.set(xlabel="$w_1$", ylabel="$w_2$", aspect="equal")


slider(draw, [5, 10, 20, 40, 80, 160, 320], "$N$", start=10)
