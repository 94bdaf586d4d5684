"""Re-estimation starts with a kernel on every point, and switches most of them off."""

import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure, slider
from labkit.data import noisy_sine
from prml.kernels import gaussian
from prml.rvm import kernel_design, reestimate, regression_posterior

x, t = noisy_sine(30, np.random.default_rng(3))
X, grid, k = x[:, None], np.linspace(0, 1, 200), gaussian(0.1)
Phi = kernel_design(k, X, X)
models = [regression_posterior(Phi, t, np.ones(31), 10.0)]
for _ in range(2000):
    models.append(reestimate(models[-1], Phi, t))


def draw(iteration: int) -> None:
    model = models[iteration]
    mean, variance = model.predict(kernel_design(k, grid[:, None], X))
    kept, sd = model.relevance_vectors, np.sqrt(variance)
    _, (top, bottom) = figure(2, 1, height=4.2, sharex=True)
    top.fill_between(grid, mean - sd, mean + sd, color=RED, alpha=0.15, lw=0)
    top.plot(grid, np.sin(2 * np.pi * grid), "--", color=GREEN)
    top.plot(grid, mean, color=RED)
    top.plot(x, t, ".", color=BLUE)
    top.plot(x[kept], t[kept], "o", mfc="none", mec=INK, ms=9)
    top.set(ylabel="$t$", ylim=(-1.7, 2.3))
    bottom.vlines(x[kept], 0, model.weights.m[model.active > 0], color=BLUE, lw=3)
    bottom.axhline(0, color=INK, lw=0.6)
    bottom.set(xlabel="$x$", ylabel="$m_i$", ylim=(-1.4, 1.4))


slider(draw, [0, 2, 5, 10, 20, 50, 100, 500, 2000], "iteration", start=2000)
