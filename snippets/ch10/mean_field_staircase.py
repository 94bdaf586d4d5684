"""Mean-field updates for a Gaussian in two dimensions, at several correlations."""

import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure, slider
from prml.mean_field import factorised_gaussian

angle = np.linspace(0, 2 * np.pi, 100)
circle = np.array([np.cos(angle), np.sin(angle)])
z = np.array([-3, 3])


def draw(rho: float) -> None:
    Sigma = np.array([[1, rho], [rho, 1]])
    path, _ = factorised_gaussian([0, 0], np.linalg.inv(Sigma), [-1.5, 2.5], sweeps=5)
    fig, ax = figure(height=3.6)
    ax.plot(*(2 * np.linalg.cholesky(Sigma) @ circle), color=GREEN, label=r"$p(\mathbf{z})$")
    ax.plot(rho * z, z, "--", color=GREY, lw=1.2, label="(10.13)")
    ax.plot(z, rho * z, ":", color=BLUE, lw=1.4, label="(10.15)")
    ax.plot(*path.T, "o-", color=RED, ms=3, lw=1.3, label="$(m_1, m_2)$")
    ax.set(xlabel="$z_1$", ylabel="$z_2$", xlim=(-3, 3), ylim=(-2.4, 2.8), aspect="equal")
    fig.legend(loc="outside upper center", ncols=4, columnspacing=0.8)


slider(draw, [0.0, 0.3, 0.6, 0.8, 0.9, 0.95, 0.99], r"$\rho$", start=0.8)
