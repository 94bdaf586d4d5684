"""The conditional mean of y given x is not the long axis of the joint Gaussian."""

import numpy as np

from labkit import BLUE, GREY, RED, figure, slider

A = 0.6  # with mu = b = 0 and Lambda = 1
angle = np.linspace(0, 2 * np.pi, 200)
circle = np.array([np.cos(angle), np.sin(angle)])


def draw(noise_variance: float) -> None:
    covariance = np.array([[1, A], [A, noise_variance + A**2]])  # (2.105)
    lam, U = np.linalg.eigh(covariance)
    fig, ax = figure(height=3.7)
    for Delta in (1, 2):
        ax.plot(*(Delta * (U * np.sqrt(lam)) @ circle), color=BLUE, linewidth=1.3)
    ax.axline((0, 0), slope=A, color=RED, label="$Ax+b$")
    ax.axline((0, 0), tuple(U[:, -1]), color=GREY, linestyle="--", label="long axis")
    ax.plot([-2, -1, 1, 2], A * np.array([-2, -1, 1, 2]), "o", color=RED)
    ax.set(xlabel="$x$", ylabel="$y$", xlim=(-4, 4), ylim=(-3.3, 3.3), aspect="equal")
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0.02, 0.1, 0.3, 0.6, 1, 1.5, 2], "$L^{-1}$", start=1)
