"""Each E step fits a parabola under the log likelihood, and each M step goes to its top."""

import numpy as np
from scipy.special import entr, logsumexp, softmax
from scipy.stats import norm

from labkit import BLUE, GREY, RED, figure, slider
from prml.arrays import Array

x = 1.5
grid = np.linspace(-2.6, 2.6, 300)


def log_joint(theta: Array | float) -> Array:
    """ln p(x, z | theta), with z = +1 and z = -1 along the last axis."""
    return np.asarray(np.log([0.7, 0.3]) + norm.logpdf(x, np.multiply.outer(theta, [1, -1])))


path = [-0.2]
for _ in range(5):
    path.append((2 * softmax(log_joint(path[-1]))[0] - 1) * x)


def draw(iteration: int) -> None:
    old, new = path[iteration - 1 : iteration + 1]
    q = softmax(log_joint(old))
    bound = log_joint(np.r_[new, grid]) @ q + entr(q).sum()  # (9.74)
    fig, ax = figure(height=3.3)
    ax.plot(grid, logsumexp(log_joint(grid), axis=1), color=RED, label=r"$\ln p(x|\theta)$")
    ax.plot(grid, bound[1:], "--", color=BLUE, label=r"$\mathcal{L}(q,\theta)$")
    ax.vlines(new, bound[0], logsumexp(log_joint(new)), color=GREY)
    ax.plot(old, logsumexp(log_joint(old)), "o", color=RED, ms=8, label=r"$\theta^\mathrm{old}$")
    ax.plot(new, bound[0], "^", color=BLUE, ms=7, label=r"$\theta^\mathrm{new}$")
    ax.set(xlabel=r"$\theta$", ylim=(-2.8, -1.15))
    fig.legend(loc="outside upper center", ncols=4)


slider(draw, range(1, 6), "iteration", start=2)
