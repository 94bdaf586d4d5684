"""The factor for the precision of a Gaussian, as the sample grows."""

import numpy as np
from scipy import stats

from labkit import BLUE, GREY, RED, figure, slider
from prml.mean_field import Factors, GaussianGamma, fit_gaussian

data = np.random.default_rng(4).normal(0.5, 1, 500)
prior = GaussianGamma(mu=0, lam=1, a=5, b=2)
tau = np.linspace(0, 4, 500)


def draw(N: int) -> None:
    x = data[:N]
    q = fit_gaussian(x, prior, Factors(0, 1, 1, 1), 15)[-1]
    density = stats.gamma.pdf(tau, q.a_N, scale=1 / q.b_N)
    fig, ax = figure(height=2.8)
    ax.plot(tau, stats.gamma.pdf(tau, prior.a, scale=1 / prior.b), ":", color=GREY, label="prior")
    ax.plot(tau, density, color=RED, label=r"$q_\tau(\tau)$")
    ax.axvline(1 / x.var(), ls="--", color=BLUE, label=r"$1/\sigma^2_\mathrm{ML}$")
    ax.set(xlabel=r"$\tau$", ylabel="density", xlim=(0, 4), ylim=(0, 7))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [5, 10, 20, 50, 100, 200, 500], "$N$", start=20)
