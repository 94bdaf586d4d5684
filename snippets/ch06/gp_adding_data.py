"""The predictive distribution as observations arrive one after another."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from prml.gaussian_process import predict, standard_kernel

rng = np.random.default_rng(6)
x = np.r_[0.2, 0.7, 0.45, 0.05, 0.95, rng.uniform(0, 1, 35)]
t = np.sin(2 * np.pi * x) + rng.normal(0, 0.2, 40)
grid, k = np.linspace(0, 1.7, 200), standard_kernel([1, 25, 0, 0])


def draw(N: int) -> None:
    m, sigma2 = predict(k, x[:N, None], t[:N], 25, grid[:, None])
    fig, ax = figure()
    ax.fill_between(grid, m - 2 * sigma2**0.5, m + 2 * sigma2**0.5, color=RED, alpha=0.18, lw=0)
    ax.plot(grid, np.sin(2 * np.pi * grid), "--", color=GREEN, label=r"$\sin 2\pi x$")
    ax.plot(grid, m, color=RED, label="$m(x)$")
    ax.plot(x[:N], t[:N], "o", color=BLUE, label="data")
    ax.set(xlabel="$x$", ylabel="$t$", ylim=(-2.7, 2.7))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [1, 2, 3, 5, 10, 20, 40], "$N$", start=5)
