"""Two kernels from one mixture of two Gaussians, with the second input fixed."""

import numpy as np
from scipy.stats import norm

from labkit import BLUE, GREY, RED, figure, slider

x, prior, means = np.linspace(-4, 4, 201), np.array([0.5, 0.5]), np.array([-1.5, 1.5])
components = norm.pdf(x[:, None], means, 0.7)  # p(x | i)


def draw(other: float) -> None:
    at_other = norm.pdf(other, means, 0.7)
    fig, ax = figure()
    ax.plot(x, (components @ prior) * (at_other @ prior), "--", color=BLUE, label="(6.28)")
    ax.plot(x, components @ (prior * at_other), color=RED, label="(6.29)")
    ax.axvline(other, ls=":", color=GREY)
    ax.set(xlabel="$x$", ylabel="$k(x, x')$", ylim=(-0.005, 0.175))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [-2.5, -1.5, -0.7, 0, 0.7, 1.5, 2.5], "$x'$", start=-1.5)
