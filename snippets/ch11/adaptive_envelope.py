"""The envelope of adaptive rejection sampling for Gam(3, 1), after each rejection."""

import numpy as np

from labkit import GREEN, INK, RED, figure, slider
from prml.adaptive_rejection import adaptive_rejection

rng = np.random.default_rng(6)
run = adaptive_rejection(
    lambda z: 2 * np.log(z) - z, lambda z: 2 / z - 1, [0.5, 7.0], 10_000, rng, lower=0
)
Z_p = 2  # used only to report the acceptance rate


def draw(rejections: int) -> None:
    e = run.envelopes[rejections]
    grid = np.union1d(np.linspace(0.02, 12, 300), e.breaks[1:-1])
    log_p, log_kq = 2 * np.log(grid) - grid, e.log_height(grid)
    _, (top, bottom) = figure(2, 1, height=4.2, sharex=True)
    top.plot(grid, log_p, color=GREEN, label="target")
    top.plot(grid, log_kq, "--", color=RED, label="envelope")
    top.plot(e.z, e.h, "o", color=INK, ms=4)
    top.set(ylabel=r"$\ln\widetilde p(z)$", xlim=(0, 12), ylim=(-7, 2))
    top.set_title(rf"$p(\mathrm{{accept}})={Z_p / np.exp(e.log_area).sum():.3f}$")  # (11.14)
    bottom.plot(grid, np.exp(log_p), color=GREEN)
    bottom.plot(grid, np.exp(log_kq), "--", color=RED)
    bottom.set(xlabel="$z$", ylabel=r"$\widetilde p(z)$", ylim=(0, 2.6))
    bottom.legend(*top.get_legend_handles_labels(), loc="upper right")


slider(draw, [0, 1, 2, 3, 4, 6, 10, 20], "rejections")
