"""The exact posterior over two weights, with its variational and Laplace approximations."""

import numpy as np
from scipy.special import expit, log_expit, softmax

from labkit import BLUE, GREEN, RED, figure, slider
from prml import bayes_logistic, variational_logistic
from prml.basis import polynomial
from prml.bayes_regression import isotropic_prior
from prml.gaussian import ellipse

rng = np.random.default_rng(5)
Phi = polynomial(rng.normal(0, 1.5, 200), 1)
t = rng.random(200) < expit(Phi @ [-0.5, 2])
ALPHA = 1 / 9
prior = isotropic_prior(2, ALPHA)


def draw(N: int) -> None:
    laplace = bayes_logistic.posterior(prior, Phi[:N], t[:N])
    q = variational_logistic.fit(prior, Phi[:N], t[:N], tolerance=1e-5).w
    offsets = np.linspace(-7, 7, 121)[:, None] * np.sqrt(np.diag(laplace.covariance))
    W = np.stack(np.meshgrid(*(laplace.m + offsets).T), axis=-1)
    log_f = log_expit((2 * t[:N] - 1) * (W @ Phi[:N].T)).sum(axis=-1) - ALPHA / 2 * (W**2).sum(-1)
    p = softmax(log_f)
    ranked = np.sort(p, axis=None)
    level = ranked[np.searchsorted(ranked.cumsum(), 0.1)]  # 90% of the mass lies above it

    fig, ax = figure(height=3.6)
    ax.contourf(W[..., 0], W[..., 1], p, [level, 1], colors=BLUE, alpha=0.25)
    ax.plot(*np.tensordot(p, W), "o", color=BLUE, label="exact mean")
    for fit, colour, style, name in [
        (q, RED, "-", "variational"),
        (laplace, GREEN, "--", "Laplace"),
    ]:
        curve = ellipse(fit.m, fit.covariance, np.sqrt(-2 * np.log(0.1)))
        ax.plot(*curve.T, style, color=colour, label=name)
    ax.set(xlabel="$w_0$", ylabel="$w_1$", xlim=(-3, 6), ylim=(-1.5, 7.5))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [5, 10, 20, 50, 200], "$N$", start=5)
