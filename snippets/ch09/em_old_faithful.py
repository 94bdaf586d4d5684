"""EM for two Gaussians on the standardised Old Faithful data."""

import numpy as np
from matplotlib.colors import to_rgb

from labkit import BLUE, GREY, INK, RED, figure, slider
from labkit.data import old_faithful
from prml.gaussian import ellipse
from prml.gaussian_mixture import Mixture, e_step, em

X = old_faithful()
X = (X - X.mean(axis=0)) / X.std(axis=0)
start = Mixture(
    pi=np.array([0.5, 0.5]),
    mu=np.array([[-1.5, 1.5], [1.5, -1.0]]),
    Sigma=np.array([np.eye(2), np.eye(2)]) / 2,
)
fit = em(X, start, tolerance=0, max_iterations=20)
inks = np.array([to_rgb(BLUE), to_rgb(RED)])


def draw(iteration: int) -> None:
    theta = fit.path[iteration]
    _, (top, bottom) = figure(2, 1, height=5.0, height_ratios=[3, 1.2])
    top.scatter(*X.T, c=(e_step(X, theta) @ inks).clip(0, 1), s=7)
    for mu, Sigma, style in zip(theta.mu, theta.Sigma, ["-", "--"], strict=True):
        top.plot(*ellipse(mu, Sigma).T, style, color=INK, linewidth=1.5)
    top.set(xlim=(-2.9, 2.9), ylim=(-2.3, 2.3), aspect="equal", xlabel="duration", ylabel="wait")
    bottom.plot(fit.log_likelihood, ".-", color=GREY)
    bottom.plot(iteration, fit.log_likelihood[iteration], "o", color=INK, markersize=7)
    bottom.set(xlabel="iteration", ylabel=r"$\ln p(\mathbf{X})$", ylim=(-580, -365))
    bottom.set(xticks=range(0, 21, 5))


slider(draw, [0, 1, 2, 5, 8, 10, 12, 14, 16, 20], "iteration", start=1)
