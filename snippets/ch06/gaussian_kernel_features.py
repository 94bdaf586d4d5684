"""The first few of the Gaussian kernel's features, and the kernel that they add up to."""

import numpy as np
from scipy.special import factorial

from labkit import BLUE, GREY, RED, figure, slider
from prml.arrays import Array


def features(x: Array, M: int) -> Array:
    m = np.arange(M)
    return np.asarray(np.exp(-(x[:, None] ** 2) / 2) * x[:, None] ** m / np.sqrt(factorial(m)))


x, fixed = np.linspace(-5, 5, 201), np.array([2.0])


def draw(M: int) -> None:
    _, (left, right) = figure(1, 2)
    Phi = features(x, M)
    left.plot(x, Phi, color=GREY, lw=0.8)
    left.plot(x, Phi[:, -1], color=BLUE, lw=2)
    left.set(xlabel="$x$", title=r"$\phi_m(x)$", ylim=(-0.7, 1.05))
    right.plot(x, np.exp(-((x - fixed) ** 2) / 2), "--", color=GREY)
    right.plot(x, Phi @ features(fixed, M)[0], color=RED)
    right.set(xlabel="$x$", title="$k(x,2)$", ylim=(-0.2, 1.05))


slider(draw, [1, 2, 3, 5, 8, 12], "$M$", start=5)
