"""Two targets and one basis vector: when is it worth stretching the covariance?"""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider
from prml.rvm import fit_regression

t = np.array([2.0, 0.0])
turn = np.linspace(0, 2 * np.pi, 200)
circle = np.array([np.cos(turn), np.sin(turn)])


def draw(degrees: int) -> None:
    phi = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
    alpha = fit_regression(phi[:, None], t, beta=1.0).alpha[0]
    C = np.eye(2) + np.outer(phi, phi) / alpha  # (7.92)
    _, ax = figure()
    ax.plot(*(np.linalg.cholesky(C) @ circle), color=RED)
    ax.plot(*circle, "--", color=GREY)
    ax.arrow(0, 0, *phi, color=BLUE, width=0.025, length_includes_head=True)
    ax.text(*(1.25 * phi), r"$\varphi$", color=BLUE, ha="center", va="center")
    ax.plot(*t, "x", color=INK, ms=9, mew=2)
    ax.set(xlabel="$t_1$", ylabel="$t_2$", xlim=(-2.6, 2.6), ylim=(-1.6, 1.6), aspect="equal")
    ax.set_title(rf"$1/\alpha={1 / alpha:.2f}$")


slider(draw, [0, 15, 30, 45, 55, 65, 75, 90], "angle in degrees", start=30)
