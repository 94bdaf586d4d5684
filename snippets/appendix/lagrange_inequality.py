"""A constraint that moves until it pushes the maximum away from the origin."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider

x1, x2 = np.meshgrid(np.linspace(-1.5, 1.5, 100), np.linspace(-1.5, 1.5, 100))
ends, levels = np.array([-1.5, 1.5]), np.linspace(-1.2, 1.7, 30)


def draw(c: float) -> None:
    lam = max(c, 0)
    fig, (left, right) = figure(1, 2, height=2.7, width_ratios=[1.3, 1])
    left.contour(x1, x2, np.hypot(x1, x2), [0.35, 0.71, 1.06, 1.41], colors=GREY, linewidths=0.7)
    left.fill_between(ends, c - ends, 4, color=BLUE, alpha=0.18, lw=0)
    left.plot(ends, c - ends, color=INK)
    left.plot(lam / 2, lam / 2, "o", color=RED, ms=7)
    left.set(xlabel="$x_1$", ylabel="$x_2$", xlim=ends, ylim=ends, aspect="equal")
    right.plot(levels, np.maximum(levels, 0), color=RED, label=r"$\lambda$")
    right.plot(levels, np.maximum(-levels, 0), "--", color=BLUE, label=r"$g(\mathbf{x}^\star)$")
    right.plot(c, lam, "o", color=RED)
    right.plot(c, lam - c, "s", color=BLUE, mfc="none", ms=8)
    right.set(xlabel="$c$", ylim=(-0.15, 1.8))
    fig.legend(loc="outside upper right", ncols=2)


slider(draw, [-1.0, -0.5, 0.0, 0.5, 1.0, 1.5], "$c$", start=1.0)
