"""The evidence for t = 3, from t = w + unit noise, as a uniform prior on w widens."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import norm

from labkit import BLUE, GREY, INK, RED, figure, slider
from prml.arrays import Array

t = 3.0
w, widths = np.linspace(-12, 12, 961), np.geomspace(1, 100, 200)
likelihood = norm.pdf(t, w)


def evidence(width: ArrayLike) -> Array:
    half = np.asarray(width) / 2
    return np.asarray((norm.cdf(half, t) - norm.cdf(-half, t)) / width)  # (3.68)


def draw(width: int) -> None:
    prior = (np.abs(w) <= width / 2) / width
    _, (top, bottom) = figure(2, 1, height=4.5)
    top.plot(w, prior, "--", color=BLUE, label="prior")
    top.plot(w, likelihood, color=GREY, label="likelihood")
    top.fill_between(w, prior * likelihood, color=RED, lw=0, label="product")
    top.set(xlabel="$w$", xlim=(-12, 12), ylim=(0, 0.53))
    top.legend(loc="upper left")
    bottom.semilogx(widths, evidence(widths), color=RED, label="exact")
    bottom.plot(widths, 1 / widths, ":", color=INK, lw=1.3, label="(3.70)")
    bottom.plot(width, evidence(width), "o", color=RED, markersize=8)
    bottom.set(xlabel=r"$\Delta w_\mathrm{prior}$", ylabel="evidence", ylim=(0, 0.16))
    bottom.legend(loc="upper left")


slider(draw, [2, 4, 6, 9, 14, 22, 40, 80], r"$\Delta w_\mathrm{prior}$", start=9)
