"""Three notions of the centre of a gamma distribution whose mean is held at 1."""

import numpy as np
from scipy.special import digamma
from scipy.stats import gamma

from labkit import BLUE, GREEN, INK, RED, figure, slider

tau = np.linspace(0.002, 3, 400)


def draw(a: float) -> None:
    b = a
    fig, ax = figure()
    ax.plot(tau, gamma.pdf(tau, a, scale=1 / b), color=BLUE)
    ax.axvline(max(a - 1, 0) / b, color=GREEN, ls=":", label="mode")
    ax.axvline(np.exp(digamma(a)) / b, color=RED, ls="--", label=r"$\exp\mathbb{E}[\ln\tau]$")
    ax.axvline(a / b, color=INK, lw=1, label="mean")
    ax.set(xlabel=r"$\tau$", ylabel="density", xlim=(-0.08, 3), ylim=(0, 2))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0.5, 1, 2, 4, 8, 20], "$a=b$", start=2)
