"""Inferring alpha for 21 weights from 100 labels, against a scan over fixed values."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import BLUE, GREY, RED, figure
from prml import variational_logistic as vl
from prml.basis import with_bias
from prml.bayes_logistic import predictive
from prml.bayes_regression import GaussianWeights, isotropic_prior
from prml.gaussian_priors import Gamma

rng = np.random.default_rng(1)
N, M, TRUE_ALPHA = 100, 21, 4
Phi = with_bias(rng.normal(size=(N + 5000, M - 1)))
t = rng.random(len(Phi)) < expit(Phi @ rng.normal(0, TRUE_ALPHA**-0.5, M))


def held_out_loss(q: GaussianWeights) -> float:
    p = predictive(q, Phi[N:])
    return float(-np.log(np.where(t[N:], p, 1 - p)).mean())


inferred = vl.fit_hierarchical(Gamma(0.01, 0.01), Phi[:N], t[:N])
alpha = inferred.alpha.a / inferred.alpha.b
alphas = np.geomspace(0.1, 300, 22)
fits = [vl.fit(isotropic_prior(M, a), Phi[:N], t[:N], tolerance=1e-4) for a in alphas]

fig, (left, right) = figure(1, 2, height=2.7)
left.plot(alphas, [fit.bounds[-1] for fit in fits], color=RED)
right.plot(alphas, [held_out_loss(fit.w) for fit in fits], color=BLUE)
for ax, name in [(left, r"$\mathcal{L}(\xi)$"), (right, "test log loss")]:
    ax.axvline(alpha, color=GREY, ls="--", lw=1.2)
    ax.set(xlabel=r"$\alpha$", ylabel=name, xscale="log", xticks=[0.1, 1, 10, 100])
plt.show()
