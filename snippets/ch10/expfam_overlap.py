"""Mean field for the proportion of two known Gaussians, as they move apart."""

import numpy as np
from scipy.special import digamma, expit
from scipy.stats import beta

from labkit import BLUE, GREEN, GREY, INK, RED, figure, slider
from prml.gaussian import normal

rng = np.random.default_rng(0)
N, nu_0, chi_0 = 40, 2, 0.5
z, noise = np.arange(N) < 28, rng.standard_normal(N)
pi, grid = np.linspace(0, 1, 401), np.linspace(-6, 6, 241)


def draw(d: float) -> None:
    x = np.where(z, d / 2, -d / 2) + noise
    p_1, p_0 = normal(x, d / 2, 1), normal(x, -d / 2, 1)
    nu_N, chi_N = nu_0 + N, chi_0  # (10.120)
    for _ in range(300):
        E_eta = digamma(nu_N * chi_N) - digamma(nu_N * (1 - chi_N))
        r = expit(E_eta + np.log(p_1 / p_0))  # (10.115)
        chi_N = (nu_0 * chi_0 + r.sum()) / nu_N  # (10.121)
    exact = np.prod(np.outer(pi, p_1) + np.outer(1 - pi, p_0), axis=1)  # the prior is flat
    exact /= np.trapezoid(exact, pi)
    _, (top, bottom) = figure(2, 1, height=4, height_ratios=[2, 3])
    top.plot(grid, normal(grid, -d / 2, 1), "--", color=GREY, label="$p_0$")
    top.plot(grid, normal(grid, d / 2, 1), color=BLUE, label="$p_1$")
    top.plot(x, np.full(N, -0.06), "|", color=INK, ms=8)
    top.set(xlabel="$x$", yticks=[], xlim=(-9, 6.5), ylim=(-0.12, 0.45))
    top.legend(loc="upper left")
    bottom.fill_between(pi, exact, color=GREEN, alpha=0.3, lw=0, label="exact")
    bottom.plot(pi, beta.pdf(pi, nu_N * chi_N, nu_N * (1 - chi_N)), color=RED, label=r"$q(\pi)$")
    bottom.set(xlabel=r"$\pi$", ylabel="density", ylim=(0, 7))
    bottom.legend(loc="upper left")


slider(draw, [0.0, 0.5, 1.0, 2.0, 3.0, 4.0, 6.0], "$d$", start=1.0)
