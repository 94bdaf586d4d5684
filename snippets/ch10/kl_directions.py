"""The best factorised fit to a correlated Gaussian, under each direction of KL."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from prml.mean_field import factorised_gaussian

angle = np.linspace(0, 2 * np.pi, 100)
circle = np.array([np.cos(angle), np.sin(angle)])


def draw(rho: float) -> None:
    Sigma = np.array([[1, rho], [rho, 1]])
    _, conditional = factorised_gaussian([0, 0], np.linalg.inv(Sigma), [0, 0], sweeps=0)
    fits = [(conditional, RED, r"q\,\|\,p"), (np.diag(Sigma), BLUE, r"p\,\|\,q")]  # (10.17)
    _, axes = figure(1, 2, height=2.9, sharey=True)
    for ax, (variances, colour, order) in zip(axes, fits, strict=True):
        p, q = 2 * np.linalg.cholesky(Sigma) @ circle, 2 * np.sqrt(variances)[:, None] * circle
        ax.fill(*p, color=GREEN, alpha=0.3, lw=0)
        ax.plot(*q, color=colour)
        ax.set(xlim=(-2.5, 2.5), ylim=(-2.5, 2.5), aspect="equal", xlabel="$z_1$")
        ax.set(title=rf"$\min\ \mathrm{{KL}}({order})$", xticks=[-2, 0, 2], yticks=[-2, 0, 2])
    axes[0].set(ylabel="$z_2$")


slider(draw, [0.0, 0.3, 0.6, 0.8, 0.9, 0.95, 0.99], r"$\rho$", start=0.9)
