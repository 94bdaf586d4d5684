"""The gradients of f and g at a point that slides along the constraint."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider

x1, x2 = np.meshgrid(np.linspace(-1, 2, 100), np.linspace(-1, 1.7, 100))


def draw(position: float) -> None:
    x = np.array([position, 1 - position])
    _, ax = figure(height=3.9)
    ax.contour(x1, x2, np.hypot(x1, x2), [0.35, 0.71, 1.06, 1.41], colors=GREY, linewidths=0.7)
    ax.plot([-1, 2], [2, -1], color=INK)
    for gradient, colour, name in (-2 * x, RED, r"$\nabla f$"), (np.ones(2), BLUE, r"$\nabla g$"):
        tip = x + 0.3 * gradient
        ax.annotate("", tip, x, arrowprops={"arrowstyle": "-|>", "color": colour, "lw": 2})
        label = tip + 0.15 * gradient / np.linalg.norm(gradient)
        ax.text(*label, name, color=colour, ha="center", va="center")
    ax.plot(*x, "o", color=INK)
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-0.8, 1.8), ylim=(-0.6, 1.7), aspect="equal")
    ax.set_title(f"$f = {1 - x @ x:.2f}$")


slider(draw, [-0.1, 0.1, 0.3, 0.5, 0.7, 0.9, 1.1], "$x_1$", start=0.9)
