"""Six components on Old Faithful, sweep by sweep, with the bound."""

from itertools import islice

import numpy as np

from labkit import BLUE, GREY, RED, figure, slider
from labkit.data import old_faithful
from prml.gaussian import ellipse
from prml.variational_mixture import Prior, random_start, sweeps

X = old_faithful()
X = (X - X.mean(axis=0)) / X.std(axis=0)
prior = Prior(alpha_0=1e-3, beta_0=1, m_0=np.zeros(2), W_0=np.eye(2), nu_0=2)
history = list(islice(sweeps(X, random_start(X, 6, np.random.default_rng(0)), prior), 46))
bounds = [bound for _, _, bound in history]


def draw(sweep: int) -> None:
    r, q, bound = history[sweep]
    _, (top, bottom) = figure(2, 1, height=4.9, height_ratios=[5, 3])
    top.plot(*X.T, ".", color=BLUE, ms=3, alpha=0.5)
    for k in np.flatnonzero(r.sum(axis=0) > 0.01):
        outline = ellipse(q.m[k], q.covariances[k]).T
        top.fill(*outline, color=RED, alpha=0.7 * q.weights[k], lw=0, zorder=3)
        top.plot(*outline, color=RED, lw=1.3, zorder=3)
    top.set(xlabel="duration", ylabel="wait", xlim=(-2, 2), ylim=(-2.3, 2.3))
    bottom.plot(bounds, color=GREY)
    bottom.plot(sweep, bound, "o", color=RED, ms=7)
    bottom.set(xlabel="sweeps", ylabel=r"$\mathcal{L}$")


slider(draw, [0, 2, 5, 10, 15, 20, 25, 30, 35, 45], "sweeps", start=10)
