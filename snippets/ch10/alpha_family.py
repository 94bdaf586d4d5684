"""The Gaussian closest to two peaks, as the divergence moves through the alpha family."""

import numpy as np

from labkit import GREEN, PURPLE, figure, slider
from prml.gaussian import normal
from prml.mean_field import alpha_divergence, closest_gaussian

z = np.linspace(-25, 25, 501)
log_p = np.logaddexp(np.log(0.6) - (z + 3.5) ** 2 / 2, np.log(0.4) - (z - 3.5) ** 2 / 2)
shown = np.linspace(-8, 8, 250)
p = 0.6 * normal(shown, -3.5, 1) + 0.4 * normal(shown, 3.5, 1)


def draw(alpha: float) -> None:
    fits = [closest_gaussian(z, log_p, alpha, start) for start in [(-3.5, 2), (0, 10)]]
    best = min(fits, key=lambda q: alpha_divergence(log_p, -((z - q[0]) ** 2) / (2 * q[1]), alpha))
    fig, ax = figure(height=2.8)
    ax.fill_between(shown, p, color=GREEN, alpha=0.3, lw=0, label="$p$")
    ax.plot(shown, normal(shown, *best), color=PURPLE, label=r"$\min\ D_\alpha(p\,\|\,q)$")
    ax.set(xlabel="$z$", ylabel="density", xlim=(-8, 8), ylim=(0, 0.42))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [-3.0, -1.0, -0.7, -0.3, 0.0, 1.0, 3.0], r"$\alpha$", start=-1.0)
