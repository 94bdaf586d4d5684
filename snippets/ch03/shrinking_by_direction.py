"""The prior pulls the mean in along the weakly measured direction first."""

import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure, slider
from prml.gaussian import ellipse

lam, w_ML = np.array([1.0, 25.0]), np.array([2.0, 1.5])
trail = lam / (lam + np.geomspace(1e-3, 1e4, 100)[:, None]) * w_ML


def draw(alpha: float) -> None:
    kept = lam / (lam + alpha)
    fig, ax = figure(height=3.5)
    ax.plot(*trail.T, ":", color=GREY, lw=1.2)
    for centre, precisions, colour, dashes, name in [
        (np.zeros(2), np.full(2, alpha), GREEN, "--", "prior"),
        (w_ML, lam, BLUE, "-.", "likelihood"),
        (kept * w_ML, lam + alpha, RED, "-", "posterior"),
    ]:
        ax.plot(*ellipse(centre, np.diag(1 / precisions)).T, dashes, color=colour, label=name)
        ax.plot(*centre, "o", color=colour, markersize=4)
    ax.text(3.1, -0.6, rf"$\gamma={kept.sum():.2f}$", ha="right", fontsize=12)
    ax.set(xlabel="$w_1$", ylabel="$w_2$", xlim=(-1.2, 3.2), ylim=(-0.8, 2), aspect="equal")
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0.04, 0.2, 1.0, 5.0, 25.0, 125.0], r"$\alpha$", start=5.0)
