"""Three Gaussian approximations to the clutter posterior, as the data set grows."""

import numpy as np

from labkit import BLUE, GREEN, ORANGE, RED, figure, slider
from prml.clutter import Clutter, fit_ep, fit_laplace, fit_variational, quadrature
from prml.gaussian import normal

model, rng = Clutter(), np.random.default_rng(2)
data = np.vstack([model.sample([2], 20, rng), model.sample([2], 60, rng)])
theta = np.linspace(0, 4, 241)


def draw(N: int) -> None:
    X = data[:N]
    exact, ep = quadrature(model, X), fit_ep(model, X)
    assert ep.converged
    posterior = np.exp(model.log_joint(X, theta[:, None]) - exact.log_Z)
    fig, ax = figure()
    ax.fill_between(theta, posterior, color=GREEN, alpha=0.3, lw=0, label="exact")
    for q, style, colour, name in [
        (ep.q, "-", RED, "EP"),
        (fit_laplace(model, X), "--", BLUE, "Laplace"),
        (fit_variational(model, X)[-1], ":", ORANGE, "VB"),
    ]:
        ax.plot(theta, normal(theta, q.m, q.v), style, color=colour, label=name)
    ax.set(xlabel=r"$\theta$", ylabel="density", ylim=(0, 2.7))
    fig.legend(loc="outside upper center", ncols=4, columnspacing=1)


slider(draw, [10, 15, 20, 40, 80], "$N$", start=20)
