"""The joint posterior over a Gaussian's mean and precision."""

import numpy as np

from labkit import BLUE, RED, figure, slider
from prml.gaussian_priors import GaussianGamma, log_gaussian_gamma, update_gaussian_gamma

x = np.random.default_rng(0).normal(1, 2**-0.5, 100)
prior = GaussianGamma(mu=0, beta=1, a=2, b=2)
mu, lam = np.meshgrid(np.linspace(-3.5, 3.5, 200), np.linspace(0.005, 4, 150))


def draw(N: int) -> None:
    log_p = log_gaussian_gamma(mu, lam, update_gaussian_gamma(prior, x[:N]))
    fig, ax = figure()
    ax.contour(mu, lam, np.exp(log_p - log_p.max()), [0.1, 0.4, 0.7], colors=BLUE)
    ax.plot(1, 2, "x", color=RED, markersize=8, markeredgewidth=2, label="true value")
    ax.set(xlabel=r"$\mu$", ylabel=r"$\lambda$", ylim=(0, 4))
    fig.legend(loc="outside upper center")


slider(draw, [0, 2, 5, 10, 30, 100], "$N$")
