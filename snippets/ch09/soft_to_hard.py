"""EM with covariances fixed at epsilon I turns into K-means as epsilon shrinks."""

import numpy as np

from labkit import BLUE, GREY, INK, ORANGE, RED, figure, slider
from labkit.data import old_faithful
from prml.gaussian_mixture import Mixture, e_step, weighted_moments
from prml.kmeans import kmeans

X = old_faithful()
X = (X - X.mean(axis=0)) / X.std(axis=0)
start = np.array([[-1.0, -0.5], [0.5, 1.0]])
hard = kmeans(X, start).mu


def draw(epsilon: float) -> None:
    theta = Mixture(np.full(2, 0.5), start, np.tile(epsilon * np.eye(2), (2, 1, 1)))
    for _ in range(60):
        gamma = e_step(X, theta)  # (9.42)
        N_k, mu, _ = weighted_moments(X, gamma)
        theta = Mixture(N_k / len(X), mu, theta.Sigma)
    fig, ax = figure(height=3.4)
    groups = [
        (gamma[:, 0] > 0.95, "v", BLUE, r"$\gamma_1>0.95$"),
        (gamma.max(axis=1) <= 0.95, "o", GREY, "shared"),
        (gamma[:, 1] > 0.95, "^", ORANGE, r"$\gamma_2>0.95$"),
    ]
    for members, marker, colour, label in groups:
        ax.plot(*X[members].T, marker, color=colour, markersize=3.5, alpha=0.7, label=label)
    ax.plot(*hard.T, "s", color=INK, fillstyle="none", markersize=13, mew=1.5, label="K-means")
    ax.plot(*theta.mu.T, "X", color=RED, mec=INK, markersize=10, label="EM")
    ax.set(xlabel="duration", ylabel="wait", xlim=(-2, 1.8), ylim=(-2.3, 2.1))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [2.5, 1.5, 1.0, 0.5, 0.2, 0.05, 0.01], r"$\epsilon$", start=1.0)
