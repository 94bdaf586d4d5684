"""The posterior over a line's intercept and slope, updated one point at a time."""

import numpy as np

from labkit import BLUE, GREY, INK, RED, figure, slider
from prml.basis import polynomial
from prml.bayes_regression import isotropic_prior, posterior
from prml.gaussian import ellipse

rng = np.random.default_rng(8)
alpha, beta, truth = 2.0, 25.0, np.array([-0.3, 0.5])
x = rng.uniform(-1, 1, 20)
Phi = polynomial(x, 1)
t = Phi @ truth + rng.normal(0, beta**-0.5, 20)

beliefs = [isotropic_prior(2, alpha)]
for n in range(20):  # each posterior is the next prior
    beliefs.append(posterior(beliefs[-1], Phi[[n]], t[[n]], beta))

ends = np.array([-1.6, 1.6])
ticks = [-1, 0, 1]


def draw(N: int) -> None:
    belief = beliefs[N]
    _, (left, right) = figure(1, 2, height=2.7)
    if N > 0:
        centre, half = t[N - 1] - ends * x[N - 1], 2 / np.sqrt(beta)
        left.fill_betweenx(ends, centre - half, centre + half, color=GREY, alpha=0.25, lw=0)
        right.plot(x[N - 1], t[N - 1], "o", color=INK, mfc="none", markersize=11, zorder=4)
    for Delta in (1, 2):
        left.fill(*ellipse(belief.m, belief.covariance, Delta).T, color=RED, alpha=0.35, lw=0)
    left.plot(*truth, "+", color=INK, markersize=7)
    left.set(xlabel="$w_0$", ylabel="$w_1$", xlim=ends, ylim=ends, xticks=ticks, yticks=ticks)
    W = belief.sample(12, np.random.default_rng(0))
    right.plot(ends, polynomial(ends, 1) @ W.T, color=RED, lw=0.9, alpha=0.7)
    right.plot(x[:N], t[:N], "o", color=BLUE, markersize=4)
    right.set(xlabel="$x$", ylabel="$t$", xlim=(-1.1, 1.1), ylim=ends, xticks=ticks, yticks=ticks)


slider(draw, [0, 1, 2, 3, 5, 10, 20], "$N$", start=1)
