"""The two ends of a linear-Gaussian chain, as its first weight changes."""

import numpy as np

from labkit import BLUE, RED, figure, slider
from prml.bayes_net import gaussian_moments, sample_linear_gaussian
from prml.gaussian import ellipse, marginal

b, v = np.zeros(3), [1, 0.5, 0.5]


def draw(w21: float) -> None:
    W = np.diag([w21, 1], -1)
    X = sample_linear_gaussian(W, b, v, 300, np.random.default_rng(8))
    ends = marginal(*gaussian_moments(W, b, v), [0, 2])
    fig, ax = figure()
    ax.plot(X[:, 0], X[:, 2], ".", color=BLUE, alpha=0.5, label="sampling")
    ax.plot(*ellipse(*ends, Delta=2).T, color=RED, label=r"$\Delta=2$")
    ax.set(xlabel="$x_1$", ylabel="$x_3$", xlim=(-4, 4), ylim=(-6.5, 6.5))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [-1.5, -1, -0.5, 0, 0.5, 1, 1.5], "$w_{21}$", start=1)
