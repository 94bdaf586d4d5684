"""The fit and its marginal likelihood as theta_1 varies."""

import numpy as np

from labkit import BLUE, INK, RED, figure, slider
from labkit.data import noisy_sine
from prml.gaussian_process import log_likelihood, predict, standard_kernel

x, t = noisy_sine(15, np.random.default_rng(2), noise=0.2)
grid, values = np.linspace(0, 1, 300), np.geomspace(0.8, 4000, 60)


def score(theta1: float) -> float:
    return log_likelihood(standard_kernel([1, theta1, 0, 0]), x[:, None], t, 25)


scores = [score(value) for value in values]


def draw(theta1: int) -> None:
    m, sigma2 = predict(standard_kernel([1, theta1, 0, 0]), x[:, None], t, 25, grid[:, None])
    _, (top, bottom) = figure(2, 1, height=4.2)
    top.fill_between(grid, m - 2 * sigma2**0.5, m + 2 * sigma2**0.5, color=RED, alpha=0.18, lw=0)
    top.plot(grid, m, color=RED)
    top.plot(x, t, "o", color=BLUE)
    top.set(xlabel="$x$", ylabel="$t$", ylim=(-2.7, 2.7))
    bottom.plot(np.log10(values), scores, color=INK)
    bottom.plot(np.log10(theta1), score(theta1), "o", color=RED)
    bottom.set(xlabel=r"$\log_{10}\theta_1$", ylabel=r"$\ln p(\mathbf{t}\mid\theta)$")


slider(draw, [1, 3, 10, 30, 100, 300, 3000], r"$\theta_1$", start=10)
