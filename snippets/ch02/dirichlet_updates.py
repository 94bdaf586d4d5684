"""The posterior over three probabilities as the observations arrive."""

import numpy as np

from labkit import BLUE, GREY, INK, PAPER, RED, figure, shades, slider
from prml.discrete import dirichlet_posterior, log_dirichlet, one_of_k

true_mu, prior = np.array([0.55, 0.3, 0.15]), np.full(3, 2.0)
X = one_of_k(np.random.default_rng(4).choice(3, 200, p=true_mu), 3)
corners = np.array([[0, 0], [1, 0], [0.5, np.sqrt(3) / 2]])
mu = np.array([(i, j, 100 - i - j) for i in range(101) for j in range(101 - i)]) / 100


def draw(N: int) -> None:
    m = X[:N].sum(axis=0)  # (2.30)
    alpha = dirichlet_posterior(m, prior)
    log_p = log_dirichlet(mu, alpha)
    height = np.exp(log_p - log_p.max())
    fig, ax = figure(height=3.6)
    ax.tricontourf(*(mu @ corners).T, height, np.linspace(0.05, 1.01, 7), cmap=shades(BLUE))
    ax.fill(*corners.T, fill=False, edgecolor=GREY)
    ax.plot(*(true_mu @ corners), "o", color=INK, mfc=PAPER, label="true value")
    ax.plot(*(alpha / alpha.sum() @ corners), "X", color=RED, ms=7, label="posterior mean")
    for k, place in enumerate([(0, -0.06), (1, -0.06), (0.5, 0.91)], start=1):
        ax.text(*place, rf"$\mu_{k}=1$", ha="center", va="center")
    ax.text(-0.22, 0.75, rf"$\mathbf{{m}}={tuple(int(count) for count in m)}$")
    ax.set(aspect="equal", xlim=(-0.25, 1.25), ylim=(-0.1, 0.96))
    ax.axis("off")
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0, 1, 3, 10, 30, 100, 200], "$N$", start=10)
