"""The Nadaraya-Watson mean, two standard deviations, and the weights at one input."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from labkit.data import noisy_sine
from prml.kernel_regression import nadaraya_watson, normalised_weights

x, t = noisy_sine(20, np.random.default_rng(11))
grid = np.linspace(0, 1, 300)


def draw(sigma: float) -> None:
    mean, variance = nadaraya_watson(grid[:, None], x[:, None], t, sigma)
    spread = 2 * np.sqrt(variance)
    _, (top, bottom) = figure(2, 1, height=4, sharex=True, height_ratios=[3, 1])
    top.fill_between(grid, mean - spread, mean + spread, color=RED, alpha=0.15, lw=0)
    top.plot(grid, np.sin(2 * np.pi * grid), "--", color=GREEN)
    top.plot(grid, mean, color=RED)
    top.plot(x, t, "o", color=BLUE)
    top.set(ylabel="$t$", ylim=(-2.2, 2.2))
    bottom.bar(x, normalised_weights([[0.3]], x[:, None], sigma)[0], 0.02, color=BLUE)
    bottom.set(xlabel="$x$", ylabel="$k(0.3, x_n)$", ylim=(0, 1))


slider(draw, [0.01, 0.02, 0.04, 0.06, 0.1, 0.2, 0.5], r"$\sigma$", start=0.06)
