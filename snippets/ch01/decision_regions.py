"""Regions of least expected loss for three classes, as missing the first gets dearer."""

import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure, slider
from prml.decision import class_posterior, decide
from prml.gaussian import log_gaussian

prior = np.array([0.2, 0.45, 0.35])
mu = np.array([[0.0, 1.3], [-1.4, -0.6], [1.4, -0.6]])
Sigma = np.array([[[0.7, 0], [0, 0.5]], [[1, 0.3], [0.3, 0.8]], [[0.9, -0.2], [-0.2, 0.9]]])
rng = np.random.default_rng(5)
points = [rng.multivariate_normal(mu[k], Sigma[k], round(140 * prior[k])) for k in range(3)]

x1, x2 = np.meshgrid(np.linspace(-6, 6, 401), np.linspace(-5, 5, 335))
grid = np.column_stack([x1.ravel(), x2.ravel()])
log_density = np.column_stack([log_gaussian(grid, mu[k], Sigma[k]) for k in range(3)])
P = class_posterior(log_density, prior)
joint = np.exp(log_density) * prior
joint /= joint.sum()  # the probability of each grid cell and class


def draw(cost: int) -> None:
    L = 1 - np.eye(3)
    L[0] *= cost
    decision = decide(P, L)
    wrong = joint * (decision[:, None] != np.arange(3))
    fig, ax = figure(height=3.9)
    for k, (colour, marker) in enumerate([(RED, "^"), (BLUE, "o"), (GREEN, "s")]):
        region = (decision == k).reshape(x1.shape).astype(float)
        ax.contourf(x1, x2, region, [0.5, 1.5], colors=[colour], alpha=0.16)
        ax.contour(x1, x2, region, [0.5], colors=[INK], linewidths=0.7)
        ax.plot(*points[k].T, marker, color=colour, ms=3.5, label=rf"$\mathcal{{C}}_{k + 1}$")
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-4, 4), ylim=(-3, 3))
    ax.set_title("error rate", loc="left")
    ax.set_title(f"{wrong.sum():.1%}", loc="right")
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [1, 2, 5, 10, 20, 50, 100], "$L_{12}=L_{13}$")
