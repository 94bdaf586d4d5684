"""How many of six components keep some data, as the Dirichlet prior grows stronger."""

import numpy as np

from labkit import BLUE, RED, figure, slider
from labkit.data import old_faithful
from prml.gaussian import ellipse
from prml.variational_mixture import Prior, fit, random_start

X = old_faithful()
X = (X - X.mean(axis=0)) / X.std(axis=0)
start = random_start(X, 6, np.random.default_rng(0))


def draw(alpha_0: float) -> None:
    prior = Prior(alpha_0, beta_0=1, m_0=np.zeros(2), W_0=np.eye(2), nu_0=2)
    r, q, _, _ = fit(X, start, prior, tol=1e-6)
    N_k = r.sum(axis=0)
    _, (top, bottom) = figure(2, 1, height=4.7, height_ratios=[2, 1])
    top.plot(*X.T, ".", color=BLUE, ms=3, alpha=0.5)
    for k in np.flatnonzero(N_k > 1):
        top.plot(*ellipse(q.m[k], q.covariances[k]).T, color=RED, lw=1.3)
    top.set(xlabel="duration", ylabel="wait", xlim=(-2, 2), ylim=(-2.3, 2.3))
    bars = bottom.bar(range(1, 7), np.sort(N_k)[::-1], color=RED)
    bottom.bar_label(bars, fmt="%.1f", fontsize=10)
    bottom.set(xlabel="components, largest first", ylabel="$N_k$", ylim=(0, 220))


slider(draw, [0.001, 0.1, 1, 3, 5, 10, 100], r"$\alpha_0$", start=3)
