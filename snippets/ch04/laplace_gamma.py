"""The Laplace approximation to z^N exp(-z), whose integral is N!."""

import numpy as np
from scipy.stats import gamma, norm

from labkit import BLUE, RED, figure, slider


def draw(N: int) -> None:
    z0, A = N, 1 / N
    u = np.linspace(-4, 4, 400)  # distance from the mode, in standard deviations of q
    z = z0 + u / np.sqrt(A)
    drop = np.maximum(gamma.logpdf(z, N + 1) - gamma.logpdf(z0, N + 1), -50)
    fig, (left, right) = figure(1, 2, height=2.8)
    left.plot(u, drop, color=BLUE, label="exact")
    left.plot(u, -(u**2) / 2, "--", color=RED, label="Laplace")
    left.set(xlabel=r"$(z-z_0)\sqrt{A}$", ylabel=r"$\ln f(z)-\ln f(z_0)$", ylim=(-6, 0.4))
    right.plot(u, gamma.pdf(z, N + 1) / np.sqrt(A), color=BLUE)
    right.plot(u, norm.pdf(u), "--", color=RED)
    right.set(xlabel=r"$(z-z_0)\sqrt{A}$", ylabel="density", ylim=(-0.01, 0.43))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [1, 2, 4, 10, 30, 100], "$N$", start=4)
