"""The Gaussian closest to a two-peaked density, for each order of the arguments of KL."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from labkit import BLUE, GREY, RED, figure, slider
from prml.arrays import Array
from prml.gaussian import normal
from prml.information import kl_divergence

x, Delta = np.linspace(-16, 16, 401, retstep=True)


def gaussian(theta: Array) -> Array:
    """The probability of each bin, given the mean and the standard deviation."""
    return np.asarray(softmax(-(((x - theta[0]) / theta[1]) ** 2) / 2))


def draw(d: int) -> None:
    p = (0.6 * normal(x, -d / 2, 1) + 0.4 * normal(x, d / 2, 1)) * Delta

    def forward(theta: Array) -> float:
        return kl_divergence(p, gaussian(theta))

    def reverse(theta: Array) -> float:
        return kl_divergence(gaussian(theta), p)

    bounds = [(-5, 5), (0.6, 5)]
    covering = minimize(forward, [0, 2], bounds=bounds)
    # The reverse order has local minima, so start from a wide Gaussian and from the taller peak.
    tries = [minimize(reverse, start, bounds=bounds) for start in ([0.0, 3.0], [-d / 2, 1.0])]
    inside = min(tries, key=lambda result: result.fun)

    fig, ax = figure()
    ax.fill_between(x, p / Delta, color=GREY, alpha=0.4, lw=0, label="$p$")
    ax.plot(x, gaussian(covering.x) / Delta, color=BLUE, label=r"$\min\,\mathrm{KL}(p\,\|\,q)$")
    ax.plot(x, gaussian(inside.x) / Delta, "--", color=RED, label=r"$\min\,\mathrm{KL}(q\,\|\,p)$")
    ax.set(xlabel="$x$", ylabel="density", xlim=(-9, 9), ylim=(0, 0.42), xticks=range(-8, 9, 4))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, range(3, 9), "distance between the peaks", start=7)
