"""One Gaussian fitted to two peaks that move apart, under each direction of KL."""

import numpy as np

from labkit import BLUE, GREEN, RED, figure, slider
from prml.gaussian import normal
from prml.mean_field import closest_gaussian

z = np.linspace(-25, 25, 501)
shown = np.linspace(-8, 8, 250)


def draw(d: int) -> None:
    log_p = np.logaddexp(np.log(0.6) - (z + d / 2) ** 2 / 2, np.log(0.4) - (z - d / 2) ** 2 / 2)
    left, right = (closest_gaussian(z, log_p, -1, (peak, 1)) for peak in (-d / 2, d / 2))
    covering = closest_gaussian(z, log_p, 1, (0, 4))
    p = 0.6 * normal(shown, -d / 2, 1) + 0.4 * normal(shown, d / 2, 1)
    fig, ax = figure()
    ax.fill_between(shown, p, color=GREEN, alpha=0.3, lw=0, label="$p$")
    ax.plot(shown, normal(shown, *left), color=RED, label=r"$\min\ \mathrm{KL}(q\,\|\,p)$")
    ax.plot(shown, normal(shown, *right), ":", color=RED)
    label = r"$\min\ \mathrm{KL}(p\,\|\,q)$"
    ax.plot(shown, normal(shown, *covering), "--", color=BLUE, label=label)
    ax.set(xlabel="$z$", ylabel="density", xlim=(-8, 8), ylim=(0, 0.42))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [2, 3, 4, 6, 7, 8], "$d$", start=7)
