"""Rejection sampling as k varies. It is written out here, as the library refuses a low k."""

import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure, slider
from prml.arrays import Array
from prml.gaussian import normal


def p_tilde(z: Array) -> Array:
    return 1.4 * normal(z, 0, 0.25) + 0.6 * normal(z, 3, 0.25)  # Z_p = 2


rng = np.random.default_rng(2)
z, fraction = rng.normal(1, 2, 50_000), rng.random(50_000)
grid = np.linspace(-4, 6, 400)


def draw(k: float) -> None:
    u = fraction * k * normal(z, 1, 4)
    keep = u <= p_tilde(z)
    kept, lost = np.flatnonzero(keep[:400]), np.flatnonzero(~keep[:400])
    _, (top, bottom) = figure(2, 1, height=4.2, sharex=True, height_ratios=[3, 2])
    top.plot(z[lost], u[lost], "x", color=GREY, ms=3, mew=0.7)
    top.plot(z[kept], u[kept], "o", color=BLUE, ms=2)
    top.plot(grid, p_tilde(grid), color=GREEN, label=r"$\widetilde p(z)$")
    top.plot(grid, k * normal(grid, 1, 4), "--", color=RED, label="$kq(z)$")
    top.set(ylabel="$u$", xlim=(-4, 6), ylim=(0, 2.1))
    top.set_title(rf"$p(\mathrm{{accept}})\approx{keep.mean():.2f}$")
    top.legend(loc="upper left")
    heights, edges = np.histogram(z[keep], np.linspace(-4, 6, 61), density=True)
    bottom.stairs(heights, edges, fill=True, color=BLUE, alpha=0.45)
    bottom.plot(grid, p_tilde(grid) / 2, color=GREEN)
    bottom.set(xlabel="$z$", ylabel="$p(z)$", ylim=(0, 0.62))


slider(draw, [1.0, 2.0, 3.0, 4.5, 6.5, 8.0, 10.0], "$k$", start=6.5)
