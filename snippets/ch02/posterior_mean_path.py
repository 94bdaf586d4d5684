"""The posterior mean of a Gaussian in the plane does not travel in a straight line."""

import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure, slider
from prml.gaussian import Gaussian, ellipse, linear_gaussian_posterior

mu_0, Sigma_0 = np.zeros(2), np.eye(2)
mu_ML, Sigma = np.array([4.0, 0.0]), np.array([[10.0, 9.0], [9.0, 10.0]])


def posterior(N: float) -> Gaussian:
    # The sample mean is one measurement of mu, with covariance Sigma / N.
    Lambda, L = np.linalg.inv(Sigma_0), N * np.linalg.inv(Sigma)
    return linear_gaussian_posterior(mu_0, Lambda, np.eye(2), np.zeros(2), L, mu_ML)


path = np.array([posterior(N).mu for N in np.geomspace(1e-3, 1e4, 120)])


def draw(N: int) -> None:
    fig, ax = figure()
    ax.plot(*path.T, color=GREY, linewidth=1)
    curves = [
        (Gaussian(mu_0, Sigma_0), GREEN, "--", "prior"),
        (Gaussian(mu_ML, Sigma / N), BLUE, ":", "likelihood"),
        (posterior(N), RED, "-", "posterior"),
    ]
    for gaussian, colour, style, label in curves:
        ax.plot(*ellipse(*gaussian).T, style, color=colour, label=label)
        ax.plot(*gaussian.mu, "o", color=colour, markersize=4)
    ax.set(xlabel=r"$\mu_1$", ylabel=r"$\mu_2$", xlim=(-1.5, 7.5), ylim=(-3.3, 3.3), aspect="equal")
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [1, 2, 4, 8, 16, 32, 64, 128], "$N$", start=4)
