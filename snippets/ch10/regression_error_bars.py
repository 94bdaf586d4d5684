"""Variational error bars against those that average over the exact posterior of alpha."""

import numpy as np
from scipy.special import softmax

from labkit import BLUE, INK, RED, figure, slider
from labkit.data import noisy_sine
from prml import variational_regression as vr
from prml.basis import gaussian
from prml.bayes_regression import isotropic_prior, posterior, predictive
from prml.evidence import log_evidence
from prml.gaussian_priors import Gamma, log_gamma_density

x, t = noisy_sine(25, np.random.default_rng(3))
order = [6, 17, 2, 12, 22, 9, 19, 4, 14, 24, 0, 7, 16, 11, 21, 3, 13, 23, 1, 8, 18, 5, 15, 10, 20]
x, t = x[order], t[order]
prior, beta, centres = Gamma(0.01, 0.01), 1 / 0.3**2, np.linspace(0, 1, 9)
grid = np.linspace(0, 1, 100)
Phi, new = gaussian(x, centres, 0.1), gaussian(grid, centres, 0.1)
alphas = np.geomspace(1e-5, 1e3, 50)


def draw(N: int) -> None:
    data = Phi[:N], t[:N]
    y, variance = vr.predictive(vr.fit(vr.Model(*data, prior, beta), tolerance=1e-5).q, new)

    # The exact answer is a mixture over alpha of the Gaussians (3.58).
    log_joint = [log_evidence(*data, a, beta) for a in alphas] + log_gamma_density(alphas, *prior)
    weights = softmax(log_joint + np.log(alphas))
    parts = [predictive(posterior(isotropic_prior(10, a), *data, beta), new, beta) for a in alphas]
    means, variances = np.swapaxes(parts, 0, 1)
    centre = weights @ means
    spread = np.sqrt(weights @ (variances + (means - centre) ** 2))

    fig, ax = figure()
    ax.fill_between(grid, y - variance**0.5, y + variance**0.5, color=RED, alpha=0.2, lw=0)
    ax.plot(grid, y, color=RED, label="variational")
    ax.plot(grid, centre + spread, "--", color=INK, lw=1.1, label="exact")
    ax.plot(grid, centre - spread, "--", color=INK, lw=1.1)
    ax.plot(x[:N], t[:N], "o", color=BLUE, label="data")
    ax.set(xlabel="$x$", ylabel="$t$", ylim=(-2.2, 2.2))
    fig.legend(loc="outside upper center", ncols=3)


slider(draw, [3, 4, 6, 10, 15, 25], "$N$", start=4)
