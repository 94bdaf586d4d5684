"""The distribution of the fraction of heads, as the number of tosses grows."""

import numpy as np

from labkit import BLUE, RED, figure, slider
from prml.discrete import log_binomial

mu = 0.25


def draw(N: int) -> None:
    m = np.arange(N + 1)
    spread = np.sqrt(mu * (1 - mu) / N)
    _, ax = figure()
    ax.bar(m / N, np.exp(log_binomial(m, N, mu)), width=min(0.04, 0.7 / N), color=BLUE)
    ax.errorbar(mu, 0.47, xerr=spread, fmt="o", color=RED, capsize=4)
    ax.set(xlabel="$m/N$", ylabel="probability", xlim=(-0.04, 1.04), ylim=(0, 0.5))


slider(draw, [3, 5, 10, 20, 40, 80, 160], "$N$", start=10)
