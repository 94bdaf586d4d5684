"""A third component collapses onto two of the Old Faithful eruptions."""

import numpy as np

from labkit import BLUE, GREY, RED, figure, slider
from labkit.data import old_faithful
from prml.gaussian import ellipse
from prml.gaussian_mixture import Mixture, em, from_kmeans

X = old_faithful()
two = em(X, from_kmeans(X, 2, np.random.default_rng(0))).theta
start = Mixture(
    pi=np.append(0.95 * two.pi, 0.05),
    mu=np.vstack([two.mu, [2.3, 70]]),
    Sigma=np.array([*two.Sigma, np.diag([0.15**2, 2.0**2])]),
)
fit = em(X, start, max_iterations=6)  # a seventh iteration raises Collapse


def draw(iteration: int) -> None:
    theta = fit.path[iteration]
    _, ax = figure()
    ax.plot(*X.T, "o", color=BLUE, markersize=3.5)
    for k, (colour, style) in enumerate([(GREY, "--"), (GREY, "--"), (RED, "-")]):
        ax.plot(*ellipse(theta.mu[k], theta.Sigma[k], Delta=2).T, style, color=colour)
    ax.set(xlim=(1.4, 3.4), ylim=(48, 78), xlabel="duration (min)", ylabel="wait (min)")
    ax.set(title=rf"$\ln p(\mathbf{{X}}) = {fit.log_likelihood[iteration]:.1f}$")


slider(draw, range(7), "iteration")
