"""A Gaussian over two weights, seen through the single activation a = w^T phi."""

import numpy as np
from scipy.special import expit

from labkit import BLUE, GREY, INK, RED, figure, slider
from prml.gaussian import ellipse, normal

w_map, S_N = np.array([1.2, 0.6]), np.array([[1.0, 0.8], [0.8, 1.0]])
a = np.linspace(-8, 8, 300)


def draw(degrees: int) -> None:
    angle = np.radians(degrees)
    along, across = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    phi = 1.5 * along
    fig, (left, right) = figure(1, 2, height=2.8)
    for level in range(-8, 9, 2):
        ends = level * phi / (phi @ phi) + np.outer([-8, 8], across)
        left.plot(*ends.T, color=GREY, linewidth=0.6)
    for Delta in (1, 2):
        left.plot(*ellipse(w_map, S_N, Delta).T, color=BLUE)
    left.arrow(0, 0, *phi, width=0.05, head_width=0.28, color=INK, zorder=3)
    left.set(xlabel="$w_1$", ylabel="$w_2$", xlim=(-2.2, 3.6), ylim=(-2.4, 3.4), aspect="equal")
    right.plot(a, normal(a, w_map @ phi, phi @ S_N @ phi), color=BLUE, label="$p(a)$")
    right.plot(a, expit(a), "--", color=RED, label=r"$\sigma(a)$")
    right.set(xlabel="$a$", xlim=(-8, 8), ylim=(0, 1.05))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, range(-45, 91, 15), "angle in degrees", start=45)
