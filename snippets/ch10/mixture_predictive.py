"""The predictive density on Old Faithful, beside Gaussians with the parameters plugged in."""

import numpy as np
from scipy.special import logsumexp

from labkit import BLUE, GREY, RED, figure, slider
from labkit.data import old_faithful
from prml.arrays import Array
from prml.gaussian import log_gaussian
from prml.variational_mixture import Factors, Prior, fit, log_predictive

X = old_faithful()
X = (X - X.mean(axis=0)) / X.std(axis=0)
test = X[200:]
prior = Prior(alpha_0=1, beta_0=0.1, m_0=np.zeros(2), W_0=5 * np.eye(2), nu_0=2)
u, v = np.meshgrid(np.linspace(-4, 4, 70), np.linspace(-4.5, 4.5, 70))
grid = np.column_stack([u.ravel(), v.ravel()])


def log_plug_in(X: Array, q: Factors) -> Array:
    log_N = [log_gaussian(X, m, Sigma) for m, Sigma in zip(q.m, q.covariances, strict=True)]
    return np.asarray(logsumexp(log_N, b=q.weights[:, None], axis=0))


def draw(N: int) -> None:
    seen = X[:N]
    q = fit(seen, np.column_stack([seen[:, 0] < -0.4, seen[:, 0] >= -0.4]), prior).q
    _, axes = figure(1, 2, sharey=True)
    panels = [("predictive", log_predictive), ("plug-in", log_plug_in)]
    for ax, (title, log_density) in zip(axes, panels, strict=True):
        log_p, levels = log_density(grid, q).reshape(u.shape), np.log([1e-3, 1e-2, 1e-1])
        ax.plot(*test.T, "x", color=GREY, ms=3, mew=0.7)
        ax.plot(*seen.T, ".", color=BLUE, ms=6 if N <= 20 else 3)
        ax.contour(u, v, log_p, levels, colors=RED, linewidths=1.2, linestyles=[":", "--", "-"])
        score = f"${log_density(test, q).mean():.2f}$"
        ax.text(0.97, 0.03, score, ha="right", transform=ax.transAxes)
        ax.set(title=title, xlabel="duration")
    axes[0].set(ylabel="wait")


slider(draw, [3, 5, 10, 20, 50, 200], "$N$", start=5)
