"""Importance weights for a target with two modes, as the proposal widens."""

import numpy as np
from scipy.stats import norm

from labkit import BLUE, GREEN, RED, figure, slider
from prml.arrays import Array
from prml.sampling import effective_sample_size, importance_estimate, importance_weights


def log_p(z: Array) -> Array:
    return np.asarray(np.logaddexp(np.log(0.7) - 2 * z**2, np.log(0.3) - 2 * (z - 3) ** 2))


noise, grid = np.random.default_rng(8).normal(size=200), np.linspace(-4, 6, 400)


def draw(sigma: float) -> None:
    z = sigma * noise
    log_r = log_p(z) - norm.logpdf(z, 0, sigma)
    w, seen = importance_weights(log_r), (z > -4) & (z < 6)
    mean, size = importance_estimate(z, log_r).mean, effective_sample_size(log_r)
    _, (top, bottom) = figure(2, 1, height=4.0, sharex=True)
    top.plot(grid, np.exp(log_p(grid)) / np.sqrt(np.pi / 2), color=GREEN, label="$p(z)$")
    top.plot(grid, norm.pdf(grid, 0, sigma), "--", color=RED, label="$q(z)$")
    top.set(ylabel="density", xlim=(-4, 6), ylim=(0, 0.85))
    top.set_title(rf"$\widehat f={mean:z.2f},\quad L_\mathrm{{eff}}={size:.0f}$")
    top.legend(loc="upper left")
    bottom.vlines(z[seen], 0, w[seen], color=BLUE, lw=0.7)
    bottom.plot(z[seen], w[seen], "o", color=BLUE, ms=2.5)
    bottom.set_yscale("log")
    bottom.minorticks_off()
    bottom.set(xlabel="$z$", ylabel="$w_l$", ylim=(1e-4, 1.3))


slider(draw, [0.5, 0.7, 1.0, 1.5, 2.0, 4.0, 10.0, 30.0], r"$\sigma_q$", start=2.0)
