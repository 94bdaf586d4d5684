"""Draws from a symmetric Dirichlet: as points of the triangle, and as bars."""

import numpy as np

from labkit import BLUE, GREY, INK, ORANGE, PAPER, SKY, figure, slider

corners = np.array([[0, 0], [1, 0], [0.5, np.sqrt(3) / 2]])


def draw(alpha: float) -> None:
    mu = np.random.default_rng(5).dirichlet(np.full(3, alpha), 400)
    fig, (left, right) = figure(1, 2, height=2.9, width_ratios=[3, 2])
    left.fill(*corners.T, fill=False, edgecolor=GREY)
    left.plot(*(mu @ corners).T, ".", color=INK, alpha=0.45, markeredgewidth=0, markersize=7)
    for k, place in enumerate([(0.05, -0.11), (0.95, -0.11), (0.5, 0.97)], start=1):
        left.text(*place, rf"$\mu_{k}=1$", ha="center", va="center")
    left.set(aspect="equal", xlim=(-0.1, 1.1), ylim=(-0.15, 1))
    left.axis("off")

    for k, (colour, hatch) in enumerate([(BLUE, ""), (ORANGE, "///"), (SKY, "")]):
        start, label = mu[:8, :k].sum(axis=1), rf"$\mu_{k + 1}$"
        right.barh(
            range(8), mu[:8, k], left=start, color=colour, hatch=hatch, ec=PAPER, label=label
        )
    right.set(xlim=(0, 1), xticks=[0, 0.5, 1], yticks=[])
    fig.legend(loc="outside upper right", ncols=3, handlelength=1, handletextpad=0.3)


slider(draw, [0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0], r"$\alpha_k$", start=0.3)
