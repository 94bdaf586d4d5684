"""The best prediction under the loss |y - t|^q, for a skewed distribution of t."""

import numpy as np
from scipy.stats import gamma

from labkit import BLUE, GREY, RED, figure, slider
from prml.decision import minkowski_loss

target = gamma(2)  # p(t) = t exp(-t)
edges = np.concatenate([np.linspace(0, 6, 601), np.linspace(6.1, 40, 340)])
mass = np.diff(target.cdf(edges))
y = np.linspace(0, 5, 501)
landmarks = {"mode": (1.0, ":"), "median": (target.median(), "--"), "mean": (target.mean(), "-.")}


def draw(q: float) -> None:
    loss = minkowski_loss(y, edges, mass, q)
    size = loss ** (1 / q)  # the same minimiser, on a scale that suits every q
    best = y[np.argmin(loss)]
    fig, (top, bottom) = figure(2, height=4.2, sharex=True)
    top.plot(y, target.pdf(y), color=BLUE)
    bottom.plot(y, size, color=RED)
    for name, (place, dashes) in landmarks.items():
        top.axvline(place, color=GREY, ls=dashes, lw=1.2, label=name)
        bottom.axvline(place, color=GREY, ls=dashes, lw=1.2)
    top.plot(best, target.pdf(best), "o", color=RED, ms=7)
    bottom.plot(best, size.min(), "o", color=RED, ms=7)
    top.set(xlabel="$t$", ylabel="$p(t)$", ylim=(0, 0.42))
    bottom.set(xlabel="$y$", ylabel=r"$\mathbb{E}[L_q]^{1/q}$", xlim=(0, 5), ylim=(0, 4))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0.01, 0.1, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0], "$q$", start=1.0)
