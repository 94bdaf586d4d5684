"""The exact posterior over two weights, and its Laplace approximation, as data arrives."""

import numpy as np
from scipy.special import expit, log_expit, softmax

from labkit import BLUE, RED, figure, slider
from prml.basis import polynomial
from prml.bayes_logistic import posterior
from prml.bayes_regression import isotropic_prior
from prml.gaussian import ellipse

rng = np.random.default_rng(5)
Phi = polynomial(rng.normal(0, 1.5, 200), 1)
t = rng.random(200) < expit(Phi @ [-0.5, 2])
ALPHA = 1 / 9

W = np.stack(np.meshgrid(np.linspace(-10, 10, 201), np.linspace(-10, 14, 241)), axis=-1)


def draw(N: int) -> None:
    q = posterior(isotropic_prior(2, ALPHA), Phi[:N], t[:N])
    log_f = log_expit((2 * t[:N] - 1) * (W @ Phi[:N].T)).sum(axis=-1) - ALPHA / 2 * (W**2).sum(-1)
    p = softmax(log_f)
    ranked = np.sort(p, axis=None)
    level = ranked[np.searchsorted(ranked.cumsum(), 0.1)]  # 90% of the mass lies above it
    mean = np.tensordot(p, W)

    fig, ax = figure(height=3.6)
    ax.contourf(W[..., 0], W[..., 1], p, [level, 1], colors=BLUE, alpha=0.25)
    ax.plot(*mean, "o", color=BLUE, label="exact mean")
    curve = ellipse(q.m, q.covariance, np.sqrt(-2 * np.log(0.1)))
    ax.plot(*curve.T, color=RED, label=r"$q(\mathbf{w})$")
    ax.plot(*q.m, "x", color=RED, markersize=7, label=r"$\mathbf{w}_\mathrm{MAP}$")
    ax.set(xlabel="$w_0$", ylabel="$w_1$", xlim=(-7, 7), ylim=(-7, 9))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [0, 2, 5, 10, 20, 50, 200], "$N$", start=5)
