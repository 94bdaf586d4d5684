"""Chaining from the uniform distribution to a row of 100 spins, through M distributions."""

import numpy as np
from scipy.special import expit
from scipy.stats import binom

from labkit import BLUE, GREY, RED, figure, slider
from prml import spin_row
from prml.partition_function import chaining

D, J, L = 100, 2.0, 100


def draw(M: int) -> None:
    rng, alphas = np.random.default_rng(3), np.linspace(0, 1, M)
    found = chaining(
        lambda z: np.zeros(len(z)),
        lambda z: spin_row.energy(z, J),
        spin_row.sample(D, 0, L, rng),
        alphas,
        lambda alpha, z, rng: spin_row.gibbs_sweep(z, alpha * J, rng),
        rng,
    )
    exact = np.array([spin_row.log_partition(D, alpha * J) for alpha in alphas]) - D * np.log(2)

    _, (top, bottom) = figure(2, 1, height=4.2)
    k = np.arange(70)
    p = np.asarray(binom.pmf(k[:, None], D - 1, expit(-alphas * J)))
    top.plot(k, p, color=GREY, lw=0.5)
    top.plot(k, p[:, [0, -1]], color=BLUE)
    top.text(56, 0.06, "$p_1$")
    top.text(3, 0.1, "$p_M$")
    top.set(xlabel="$k$", ylabel="probability")
    bottom.axhline(0, color=GREY, lw=1)
    bottom.plot(alphas, found.linked - exact, "s--", color=RED, ms=2.5, lw=1, label="linked")
    bottom.plot(alphas, found.annealed - exact, "o-", color=BLUE, ms=2.5, lw=1, label="annealed")
    bottom.set(xlabel=r"$\alpha$", ylabel=r"$\ln\hat Z_\alpha-\ln Z_\alpha$", ylim=(-40, 3))
    bottom.set_yscale("symlog", linthresh=1)
    bottom.set_yticks([-10, -3, -1, 0, 1], ["−10", "−3", "−1", "0", "1"])
    bottom.legend(loc="lower left")


slider(draw, [2, 3, 5, 10, 20, 50], "$M$", start=10)
