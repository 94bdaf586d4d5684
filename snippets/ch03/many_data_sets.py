"""The same regularised model fitted to 100 independent data sets."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from prml.basis import gaussian
from prml.bias_variance import bias_and_variance
from prml.regression import least_squares

rng = np.random.default_rng(5)
L, N, mu, s = 100, 25, np.linspace(0, 1, 24), 0.1
X = rng.uniform(0, 1, (L, N))
T = np.sin(2 * np.pi * X) + rng.normal(0, 0.3, (L, N))
grid = (np.arange(200) + 0.5) / 200
h, Phi = np.sin(2 * np.pi * grid), gaussian(grid, mu, s)


def draw(ln_lam: int) -> None:
    W = [least_squares(gaussian(x, mu, s), t, np.exp(ln_lam)) for x, t in zip(X, T, strict=True)]
    Y = np.array(W) @ Phi.T
    bias2, variance = bias_and_variance(Y, h)
    fig, (left, right) = figure(1, 2, height=2.9, sharey=True)
    left.plot(grid, Y[:20].T, color=BLUE, linewidth=0.7, alpha=0.6)
    left.set(xlabel="$x$", ylabel="$t$", ylim=(-1.7, 1.7), title="variance")
    right.plot(grid, Y.mean(axis=0), color=RED, label=r"$\bar y(x)$")
    right.plot(grid, h, "--", color=GREEN, label="$h(x)$")
    right.set(xlabel="$x$", title="squared bias")
    for ax, value in [(left, variance), (right, bias2)]:
        ax.text(0.75, 1.35, f"${value:.4f}$", ha="center")
        ax.set_xticks([0, 0.5, 1])
    fig.legend(loc="outside lower center", ncols=2)


slider(draw, [-7, -5, -3, -1, 0, 1, 2, 3, 5], r"$\ln\lambda$", start=-1)
