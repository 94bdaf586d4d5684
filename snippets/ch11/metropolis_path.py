"""The first 150 Metropolis steps on a long, thin Gaussian, for a range of proposal widths."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider
from prml.arrays import Array
from prml.gaussian import ellipse
from prml.mcmc import metropolis

Sigma = np.array([[1, 0.9], [0.9, 1]])
Lambda = np.linalg.inv(Sigma)


def log_p(z: Array) -> float:
    return -float(z @ Lambda @ z) / 2


def draw(rho: float) -> None:
    rng = np.random.default_rng(4)
    z, candidates, accepted = metropolis(log_p, [-1, -1], rho, 150, rng)
    fig, ax = figure(height=4)
    for Delta in (1, 2):
        ax.plot(*ellipse([0, 0], Sigma, Delta).T, color=GREY, lw=1)
    ax.plot(*z.T, "o-", color=BLUE, lw=0.8, ms=3, label="chain")
    ax.plot(*candidates[~accepted].T, "x", color=RED, ms=4, mew=0.9, label="rejected")
    ax.plot(*z[0], "s", color=INK, label="start")
    ax.text(-3.9, 2.6, f"{accepted.sum()} / 150", color=BLUE)
    ax.set(xlabel="$z_1$", ylabel="$z_2$", xlim=(-4.2, 4.2), ylim=(-3.2, 3.2), aspect="equal")
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0.03, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0], r"$\rho$", start=0.5)
