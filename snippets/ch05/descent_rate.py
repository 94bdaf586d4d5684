"""Twenty steps of gradient descent in a bowl with curvatures 1 and 10."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider

lam = np.array([1.0, 10.0])
a1, a2 = np.meshgrid(np.linspace(-3.4, 1.4, 80), np.linspace(-1.5, 1.5, 80))


def draw(eta: float) -> None:
    path = [np.array([-3.0, 0.5])]
    for _ in range(20):
        path.append(path[-1] - eta * lam * path[-1])  # (5.41)
    _, ax = figure()
    E = (lam[0] * a1**2 + lam[1] * a2**2) / 2  # (5.36)
    ax.contour(a1, a2, E, [0.1, 0.6, 1.6, 3.3, 5.75], colors=GREY, linewidths=0.8)
    ax.plot(*np.transpose(path), "o-", color=RED, markersize=3, linewidth=1)
    ax.plot(*path[0], "s", color=BLUE)
    ax.plot(0, 0, "+", color=INK, markersize=11)
    ax.set(xlabel=r"$\alpha_1$", ylabel=r"$\alpha_2$", aspect="equal")
    ax.set(xlim=(-3.4, 1.4), ylim=(-1.5, 1.5))


slider(draw, [0.01, 0.05, 0.1, 0.15, 0.18, 0.2, 0.205], r"$\eta$", start=0.18)
