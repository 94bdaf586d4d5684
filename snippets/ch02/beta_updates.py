"""Two people with different priors watch the same coin."""

import numpy as np

from labkit import BLUE, GREY, RED, figure, slider
from prml.discrete import beta_posterior, log_beta

true_mu = 0.7
x = np.random.default_rng(3).random(300) < true_mu
mu = np.linspace(0, 1, 401)


def draw(N: int) -> None:
    fig, ax = figure(height=3.3)
    for prior, colour, line in [((2, 2), BLUE, "-"), ((4, 16), RED, "--")]:
        a, b = beta_posterior(x[:N], *prior)
        label = rf"$\mathrm{{Beta}}({a:.0f},\,{b:.0f})$"
        ax.plot(mu, np.exp(log_beta(mu, a, b)), line, color=colour, label=label)
    ax.axvline(true_mu, color=GREY, linestyle=":")
    ax.set(xlabel=r"$\mu$", ylabel="density", xlim=(0, 1), ylim=(0, 16))
    ax.text(0.03, 14.5, rf"$m={x[:N].sum()},\ l={N - x[:N].sum()}$")
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0, 1, 2, 3, 10, 30, 100, 300], "$N$", start=10)
