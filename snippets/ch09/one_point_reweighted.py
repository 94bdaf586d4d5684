"""A component's mean and covariance as its responsibility for one point changes."""

import numpy as np

from labkit import BLUE, GREY, RED, figure, slider
from prml.arrays import Array

X = np.random.default_rng(3).normal(size=(6, 2)) * 0.7
X = np.vstack([X - X.mean(axis=0), [4.5, 0]])
angle = np.linspace(0, 2 * np.pi, 120)


def fit(gamma: float) -> tuple[Array, Array]:
    """The mean, and the ellipse at Mahalanobis distance 2, when the last point has weight gamma."""
    weights = np.append(np.full(6, 0.5), gamma)
    mu = np.average(X, axis=0, weights=weights)  # (9.17)
    L = np.linalg.cholesky(np.cov(X.T, aweights=weights, ddof=0))  # (9.19)
    return mu, mu[:, None] + 2 * L @ [np.cos(angle), np.sin(angle)]


def draw(gamma: float) -> None:
    fig, ax = figure()
    ax.plot(*X.T, "o", color=GREY)
    ax.annotate(r"$\mathbf{x}_m$", X[-1], xytext=(-20, -3), textcoords="offset points")
    for weight, colour, line, marker, label in (
        (0.2, BLUE, "--", "+", "old"),
        (gamma, RED, "-", "x", "new"),
    ):
        mu, ellipse = fit(weight)
        ax.plot(*ellipse, line, color=colour, label=label)
        ax.plot(*mu, marker, color=colour, markersize=8, markeredgewidth=1.6)
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-3.7, 5.9), ylim=(-2.9, 2.9), aspect="equal")
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0.0, 0.2, 0.4, 0.6, 0.8, 1.0], r"$\gamma^\mathrm{new}(z_{mk})$", start=1.0)
