"""Two elongated classes, projected on a direction that turns."""

import numpy as np

from labkit import BLUE, INK, RED, figure, slider
from prml.discriminants import fisher_direction
from prml.gaussian import sample

rng = np.random.default_rng(5)
Sigma = [[1.6, 1.3], [1.3, 1.3]]
X1, X2 = sample([-1.2, 0], Sigma, 100, rng), sample([1.2, 0], Sigma, 100, rng)
best = fisher_direction(np.vstack([X1, X2]), np.repeat([0, 1], 100))
gap = X2.mean(axis=0) - X1.mean(axis=0)
fisher_angle, gap_angle = (round(np.degrees(np.arctan2(v[1], v[0]))) for v in (best, gap))


def draw(angle: int) -> None:
    w = np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
    y1, y2 = X1 @ w, X2 @ w  # (4.20)
    J = (y2.mean() - y1.mean()) ** 2 / (len(y1) * y1.var() + len(y2) * y2.var())  # (4.25)
    _, (top, bottom) = figure(2, 1, height=4.6, height_ratios=[2, 1])
    top.plot(*X1.T, "o", color=BLUE, markersize=3)
    top.plot(*X2.T, "x", color=RED, markersize=4)
    top.plot(*np.c_[-9 * w, 9 * w], ":", color=INK, linewidth=1)
    top.annotate("", 2.8 * w, (0, 0), arrowprops={"arrowstyle": "-|>", "color": INK, "lw": 2})
    top.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-6, 6), ylim=(-3.6, 3.6), aspect="equal")
    bins = np.linspace(-6, 6, 41)
    bottom.hist(y1, bins, color=BLUE, alpha=0.5)
    bottom.hist(y2, bins, color=RED, histtype="step", linewidth=1.6)
    bottom.text(0.98, 0.8, f"$J={J:.3f}$", transform=bottom.transAxes, ha="right")
    bottom.set(xlabel="$y$", xlim=(-6, 6), ylim=(0, 42), yticks=[])


angles = sorted([-90, -75, -60, fisher_angle, -30, -15, gap_angle, 20, 45])
slider(draw, angles, "angle (degrees)", start=fisher_angle)
