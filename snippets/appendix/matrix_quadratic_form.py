"""Contours of a quadratic form as its off-diagonal entry grows."""

import numpy as np

from labkit import BLUE, INK, RED, figure, slider

w_1, w_2 = np.meshgrid(np.linspace(-3, 3, 121), np.linspace(-2, 2, 81))


def draw(c: float) -> None:
    lam, U = np.linalg.eigh([[1, c], [c, 4]])
    form = w_1**2 + 2 * c * w_1 * w_2 + 4 * w_2**2
    _, ax = figure(height=3.5)
    ax.contour(w_1, w_2, form, [0.5, 2, 5, 10], colors=BLUE, linewidths=1.2)
    if lam[0] < -1e-9:
        ax.contour(w_1, w_2, form, [-2, -0.5], colors=RED, linestyles="--", linewidths=1.5)
    for i, u in enumerate(U.T):
        u = u * np.sign(u[i])
        ax.annotate("", u, (0, 0), arrowprops={"arrowstyle": "-|>", "color": INK, "shrinkA": 0})
        ax.text(*1.2 * u, rf"$\mathbf{{u}}_{i + 1}$", ha="center", va="center")
    title = rf"$\lambda_1={lam[0]:z.2f},\quad\lambda_2={lam[1]:.2f}$"
    ax.set(xlabel="$w_1$", ylabel="$w_2$", title=title, aspect="equal")


slider(draw, [0, 0.5, 1, 1.5, 2, 2.5, 3], "$c$", start=1)
