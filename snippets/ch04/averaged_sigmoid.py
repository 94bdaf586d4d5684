"""The sigmoid averaged over a Gaussian activation, and the closed form that stands in for it."""

import numpy as np
from scipy.special import expit, softmax

from labkit import BLUE, GREY, RED, figure, slider
from prml.bayes_logistic import kappa

mu = np.linspace(-10, 10, 201)
z = np.linspace(-8, 8, 801)
weights = softmax(-(z**2) / 2)  # a standard Gaussian on a fine grid


def draw(sigma_a: float) -> None:
    exact = expit(mu[:, None] + sigma_a * z) @ weights  # (4.151)
    fig, ax = figure(height=2.9)
    ax.plot(mu, expit(mu), ":", color=GREY, label=r"$\sigma(\mu_a)$")
    ax.plot(mu, exact, color=BLUE, label="quadrature")
    ax.plot(mu, expit(kappa(sigma_a**2) * mu), "--", color=RED, label=r"$\sigma(\kappa\mu_a)$")
    ax.set(xlabel=r"$\mu_a$", ylabel="probability", ylim=(-0.03, 1.03), xticks=range(-10, 11, 5))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0, 0.5, 1, 2, 3, 5, 10], r"$\sigma_a$", start=3)
