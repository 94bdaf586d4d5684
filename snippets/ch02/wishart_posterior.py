"""Precision matrices drawn from a Wishart posterior, each shown as an ellipse."""

import numpy as np

from labkit import BLUE, RED, figure, slider
from prml.gaussian import ellipse, sample
from prml.gaussian_priors import Wishart, update_wishart

mu, Sigma = np.zeros(2), np.array([[5.0, 4.0], [4.0, 5.0]])
X = sample(mu, Sigma, 300, np.random.default_rng(1))
prior = Wishart(W=np.eye(2) / 16, nu=4)


def draw(N: int) -> None:
    W, nu = update_wishart(prior, X[:N], mu)
    rng = np.random.default_rng(0)
    fig, ax = figure(height=3.7)
    for i in range(12):
        Z = sample(mu, W, int(nu), rng)  # for a whole number nu, Z^T Z is a Wishart draw
        curve = ellipse(mu, np.linalg.inv(Z.T @ Z), points=60)
        ax.plot(*curve.T, color=BLUE, linewidth=0.8, label=None if i else "posterior draws")
    ax.plot(*ellipse(mu, Sigma).T, "--", color=RED, linewidth=2.4, label="true value")
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-5, 5), ylim=(-5, 5), aspect="equal")
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0, 3, 10, 30, 100, 300], "$N$", start=10)
