"""Choosing the order of a polynomial logistic regression by the evidence and by BIC."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit, log_expit, logsumexp
from scipy.stats import multivariate_t, norm

from labkit import BLUE, GREEN, GREY, RED, figure
from prml.basis import polynomial
from prml.bayes_logistic import log_evidence, posterior
from prml.bayes_regression import isotropic_prior
from prml.laplace import bic
from prml.logistic import cross_entropy

rng = np.random.default_rng(0)
N, PRIOR_SD, SAMPLES = 150, 5.0, 8000
x = rng.uniform(-1, 1, N)
t = rng.random(N) < expit(1.5 + x - 5 * x**2)

scores = []
for M in range(1, 10):
    Phi, prior = polynomial(x, M - 1), isotropic_prior(M, PRIOR_SD**-2)
    q = posterior(prior, Phi, t)
    fit = -cross_entropy(Phi @ q.m, t)
    # The integral (4.136) itself, by importance sampling from a heavy-tailed version of q.
    proposal = multivariate_t(q.m, q.covariance, df=8, seed=rng)
    W = np.reshape(proposal.rvs(SAMPLES), (SAMPLES, M))
    log_f = log_expit((2 * t - 1) * (W @ Phi.T)).sum(axis=1) + norm.logpdf(W, 0, PRIOR_SD).sum(1)
    sampled = logsumexp(log_f - proposal.logpdf(W)) - np.log(SAMPLES)
    scores.append([M, fit, log_evidence(prior, Phi, t), sampled, bic(fit, M, N)])
sizes, fits, laplaces, integrals, bics = np.transpose(scores)

fig, ax = figure(height=3.4)
ax.plot(sizes, fits, ":", color=GREY, label="log likelihood")
ax.plot(sizes, bics, "s--", color=GREEN, markersize=4, label="BIC")
ax.plot(sizes, laplaces, color=RED, label="Laplace")
ax.plot(sizes, integrals, "o", color=BLUE, label="sampling")
ax.set(xlabel="$M$", ylabel=r"$\ln p(\mathcal{D})$", xticks=sizes)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
