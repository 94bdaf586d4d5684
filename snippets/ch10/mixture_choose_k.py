"""The converged bound on Old Faithful for each number of components, under two priors."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import gammaln

from labkit import BLUE, RED, figure
from labkit.data import old_faithful
from prml.variational_mixture import Prior, fit, random_start

X = old_faithful()
X = (X - X.mean(axis=0)) / X.std(axis=0)
rng, Ks = np.random.default_rng(0), np.arange(2, 7)

fig, axes = figure(1, 2, sharey=True)
for ax, alpha_0 in zip(axes, [1, 0.001], strict=True):
    prior = Prior(alpha_0, beta_0=1, m_0=np.zeros(2), W_0=np.eye(2), nu_0=2)
    best = [
        max(fit(X, random_start(X, K, rng), prior, tol=1e-5).bounds[-1] for _ in range(5))
        for K in Ks.tolist()
    ]
    ax.plot(Ks, best, "s--", color=BLUE, label=r"$\mathcal{L}$")
    ax.plot(Ks, best + gammaln(Ks + 1), "o-", color=RED, label=r"$\mathcal{L}+\ln K!$")
    ax.set(title=rf"$\alpha_0={alpha_0}$", xlabel="$K$", xticks=Ks)
axes[0].set(yticks=[-450, -445, -440, -435])
axes[1].legend(loc="lower center")
plt.show()
