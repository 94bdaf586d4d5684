"""Bayes' theorem on a grid: the probability w of heads, after more and more tosses."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider

# We start with three heads, and leave the rest to a coin with w = 0.6.
tosses = np.r_[1, 1, 1, np.random.default_rng(3).random(97) < 0.6]
w = np.linspace(0, 1, 1001)
prior = np.ones_like(w)


def draw(N: int) -> None:
    heads = int(tosses[:N].sum())
    likelihood = w**heads * (1 - w) ** (N - heads)
    evidence = np.trapezoid(likelihood * prior, w)  # (1.45)
    posterior = likelihood * prior / evidence  # (1.43)
    mean = np.trapezoid(w * posterior, w)

    fig, ax = figure()
    ax.plot(w, prior, ":", color=GREY, label="prior")
    ax.plot(w, posterior, color=BLUE, label="posterior")
    ax.fill_between(w, posterior, color=BLUE, alpha=0.15, lw=0)
    ax.axvline(heads / N, color=RED, ls="--", label=r"$w_\mathrm{ML}$")
    ax.plot(
        mean, 0, "^", color=INK, ms=9, clip_on=False, zorder=3, label=r"$\mathbb{E}[w|\mathcal{D}]$"
    )
    ax.set(xlabel="$w$", ylabel="density", xlim=(-0.02, 1.02), ylim=(0, 9))
    ax.text(0.02, 8, rf"$w_\mathrm{{ML}}={heads}/{N}$")
    fig.legend(loc="outside upper center", ncols=4)


slider(draw, [1, 2, 3, 5, 10, 20, 50, 100], "$N$", start=3)
