"""Generalised Gaussian noise, and the line that it fits to data with one outlier."""

import numpy as np
from scipy.optimize import minimize
from scipy.stats import gennorm

from labkit import BLUE, GREEN, RED, figure, slider
from prml.arrays import Array

x = np.linspace(0, 1, 15)
t = 2 * x + np.random.default_rng(43).normal(0, 0.15, len(x))
t[13] -= 3.5
noise = np.linspace(-3.5, 3.5, 281)


def fit(q: float) -> Array:
    def error(w: Array) -> float:
        return float(np.linalg.norm(w[0] + w[1] * x - t, q))  # the q-th root of the sum in (2.295)

    return np.asarray(minimize(error, np.ones(2), method="Nelder-Mead", tol=1e-8).x)


def draw(q: float) -> None:
    w = fit(q)
    fig, (left, right) = figure(1, 2)
    left.plot(noise, gennorm.pdf(noise, q, scale=1 / gennorm.std(q)), color=RED)
    left.set(xlabel=r"$\epsilon$", ylabel=r"$p(\epsilon)$", ylim=(0, 0.75))
    right.plot(x, 2 * x, "--", color=GREEN, label="true line")
    right.plot(x, w[0] + w[1] * x, color=RED, label="fit")
    right.plot(x, t, "o", color=BLUE, label="data")
    right.set(xlabel="$x$", ylabel="$t$", ylim=(-2.1, 2.5))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [1, 1.25, 1.5, 2, 3, 5, 8], "$q$", start=1)
