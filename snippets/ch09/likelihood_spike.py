"""The likelihood as a Gaussian narrows onto one point, alone or as part of a mixture."""

import numpy as np
from scipy.stats import norm

from labkit import BLUE, GREY, INK, RED, figure, slider

x = np.array([-1.4, -0.8, -0.5, -0.1, 0.3, 0.7, 1.2, 2.2])
grid = np.union1d(np.linspace(-3, 4, 400), x[-1] + np.linspace(-0.05, 0.05, 101))


def log_likelihoods(log_sigma: float) -> tuple[float, float]:
    narrow = norm.logpdf(x, x[-1], 10.0**log_sigma)
    mixture = np.logaddexp(np.log(7 / 8) + norm.logpdf(x), np.log(1 / 8) + narrow)
    return float(mixture.sum()), float(narrow.sum())


exponents = np.linspace(1, -4, 120)
mixed, alone = np.transpose([log_likelihoods(e) for e in exponents])


def draw(sigma: float) -> None:
    fig, (top, bottom) = figure(2, 1, height=4.4)
    top.plot(grid, 7 / 8 * norm.pdf(grid) + norm.pdf(grid, x[-1], sigma) / 8, color=RED)
    top.plot(x, np.zeros(8), "o", color=INK, clip_on=False)
    top.set(xlabel="$x$", ylabel="$p(x)$", ylim=(0, 1))
    bottom.plot(10**exponents, mixed, color=RED, label="mixture")
    bottom.plot(10**exponents, alone.clip(-40), "--", color=BLUE, label="second Gaussian alone")
    bottom.axvline(sigma, color=GREY, linewidth=1)
    bottom.set(xscale="log", xlim=(10, 7e-5), ylim=(-30, 0))
    bottom.set(xlabel=r"$\sigma_2$", ylabel="log likelihood")
    fig.legend(loc="outside lower center", ncols=2)


slider(draw, [1.0, 0.3, 0.1, 0.03, 0.01, 0.001, 0.0001], r"$\sigma_2$", start=0.1)
