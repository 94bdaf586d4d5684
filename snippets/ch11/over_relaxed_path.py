"""Over-relaxation (11.50) on a Gaussian with correlation 0.99."""

import numpy as np

from labkit import BLUE, GREY, INK, figure, slider
from prml.gaussian import ellipse
from prml.mcmc import gaussian_conditionals, over_relaxed_gibbs

Sigma = [[1, 0.99], [0.99, 1]]
moments = gaussian_conditionals([0, 0], Sigma)


def draw(alpha: float) -> None:
    z = over_relaxed_gibbs(moments, [-1.2, -1.2], alpha, 200, np.random.default_rng(6))
    _, (top, bottom) = figure(2, 1, height=5, height_ratios=[2.2, 1])
    top.plot(*ellipse([0, 0], Sigma, 2).T, color=GREY, lw=1)
    top.step(*z[:21].T, where="post", color=BLUE, lw=0.9)
    top.plot(*z[0], "s", color=INK)
    top.set(xlabel="$z_1$", ylabel="$z_2$", xlim=(-3.6, 3.6), ylim=(-2.5, 2.5), aspect="equal")
    bottom.plot(z[:, 0], color=BLUE, lw=1.1)
    bottom.set(xlabel="sweep", ylabel="$z_1$", ylim=(-3.5, 3.5))


slider(draw, [0.5, 0.0, -0.5, -0.75, -0.9, -0.95, -0.99], r"$\alpha$", start=-0.95)
