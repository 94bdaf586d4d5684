"""Uniform states as an importance sample for a row of spins, as the row grows."""

import numpy as np
from scipy.special import expit, logsumexp
from scipy.stats import binom

from labkit import BLUE, GREY, INK, RED, figure, slider
from prml.spin_row import log_partition

J, L, repeats = 2.0, 1000, 300


def draw(D: int) -> None:
    # A uniform state matters only through k, its number of unlike neighbours, which is binomial.
    k = np.random.default_rng(D).binomial(D - 1, 0.5, (repeats, L))
    errors = D * np.log(2) + logsumexp(-J * k, axis=1) - np.log(L) - log_partition(D, J)  # (11.72)

    fig, (top, bottom) = figure(2, 1, height=4.2)
    n = np.arange(D)
    for chance, marks, colour, name in [(0.5, "s--", RED, "G"), (expit(-J), "o-", BLUE, "E")]:
        p = binom.pmf(n, D - 1, chance)
        top.plot(n / (D - 1), p, marks, color=colour, ms=2.5, lw=1, label=f"$p_{name}$")
    top.set(xlabel="$k/(D-1)$", ylabel="probability", xlim=(-0.02, 1), ylim=(0, 0.42))
    bottom.hist(errors, np.arange(-25.25, 7, 0.5), color=GREY, log=True)
    bottom.axvline(0, color=INK, lw=0.8, ls=":")
    bottom.set(xlabel=r"$\ln\hat Z_E-\ln Z_E$", ylabel="runs", xlim=(-25.5, 7), ylim=(0.6, 400))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [10, 20, 30, 50, 70, 100], "$D$", start=50)
